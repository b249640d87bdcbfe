"""The photos, and methods that are trained on them once and kept."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.stats import binomtest

from herbatlas import paths
from inference.engine.evaluation import Evaluation, identify_files
from inference.engine.files import write_atomically
from inference.engine.folders import in_blocks, labelled_photos
from inference.methods import Workspace, learn
from inference.methods.common.classifier import Classifier
from inference.methods.options import Options, Published

SEEDS = range(3)

_read = cache(labelled_photos)


@dataclass(frozen=True)
class Bench:
    photos: Path
    folder: Path

    def read(self, name: str) -> list:
        return _read(self.photos / name)

    def leaves(self, part: str, species: int, each: int | None = None) -> list:
        """The first species, alphabetically, of the `ph-*` photos; with `each`, that many, spread out."""
        by_label: dict[str, list[Path]] = {}
        for photo in self.read(f"leaves/{part}"):
            if photo.path.name.startswith("ph-"):
                by_label.setdefault(photo.label, []).append(photo.path)
        return in_blocks({label: spread(by_label[label], each) for label in sorted(by_label)[:species]})

    def trained(self, options: Options, photos: list):
        workspace = Workspace(paths.downloads() / "encoders", self.folder)
        if not isinstance(options, Published):
            return learn(options, photos, workspace)
        work = repr((options, [(photo.label, photo.path.name) for photo in photos])).encode()
        path = self.folder / f"{options.name}-{hashlib.sha256(work).hexdigest()[:12]}.safetensors"
        if not path.exists():
            write_atomically(path, learn(options, photos, workspace).to_bytes())
        return Classifier.load(path)


def spread(items: list, count: int | None) -> list:
    return [items[at] for at in np.linspace(0, len(items) - 1, count or len(items)).round().astype(int)]


def tested(trained, test: list) -> Evaluation:
    return Evaluation(trained, test, identify_files(trained, [photo.path for photo in test], "the test"), {})


def with_interval(share: float, count: int) -> str:
    """In percent, with Wilson's 95% interval."""
    low, high = binomtest(round(share * count), count).proportion_ci(method="wilson")
    return f"{100 * share:.1f} ({100 * low:.0f}–{100 * high:.0f})"


def top1(trained, test: list) -> str:
    return with_interval(tested(trained, test).scores.top1, len(test))


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
