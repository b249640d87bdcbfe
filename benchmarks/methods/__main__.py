"""Compares the six methods, and repeats the papers' experiments. It prints the tables of docs/methods.md.

    python -m benchmarks.methods FOLDER [--steps ...] [--methods ...]

Trained models are kept in FOLDER, so that an interrupted run resumes. It takes about three hours on 2 cores.
"""

import argparse
from pathlib import Path

from benchmarks.methods import comparing, networks, retrieval, whales
from benchmarks.methods.bench import Bench
from inference.methods.options import METHODS

COMPARISONS = {step.__name__: step for step in (comparing.table, comparing.own_species, comparing.costs)}
EXPERIMENTS = {
    step.__name__: step
    for step in (
        *(networks.losses, networks.members, networks.sizes, networks.leakage),
        *(whales.vocabularies, whales.functions, retrieval.weightings),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--photos", type=Path, default=Path("../shared/photos"))
    parser.add_argument("--steps", nargs="+", choices=COMPARISONS | EXPERIMENTS)
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=list(METHODS))
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    bench = Bench(options.photos, options.folder)
    for name in options.steps or COMPARISONS | EXPERIMENTS:
        if name in COMPARISONS:
            COMPARISONS[name](bench, options.methods)
        else:
            EXPERIMENTS[name](bench)


if __name__ == "__main__":
    main()
