"""`--method` and its options, for `train` and `evaluate`."""

from argparse import SUPPRESS, ArgumentParser
from collections import defaultdict
from dataclasses import Field, fields
from typing import Any

from django.conf import settings

from inference.methods import DEFAULT_METHOD, Workspace
from inference.methods.options import METHODS, Options, flag


def add_method_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--method", choices=METHODS, default=DEFAULT_METHOD)
    group = parser.add_argument_group("options of the published methods")
    group.add_argument("--paper", action="store_true", help="the published members and schedule; use a GPU")
    for name, by_method in _fields().items():
        rules = next(iter(by_method.values())).metadata
        values = "; ".join(_describe(method, each) for method, each in by_method.items())
        meaning = rules["help"] if len(by_method) == len(METHODS) - 1 else f"{rules['help']} ({values})"
        group.add_argument(
            flag(name), type=rules["type"], nargs=rules.get("nargs"), default=SUPPRESS, help=meaning
        )


def chosen_options(parsed: dict[str, Any]) -> Options:
    given = {name: parsed[name] for name in _fields() if name in parsed}
    given = {name: tuple(value) if isinstance(value, list) else value for name, value in given.items()}
    return METHODS[parsed["method"]].chosen(given, paper=parsed["paper"])


def workspace() -> Workspace:
    return Workspace(settings.ENCODER_CACHE, settings.CHECKPOINTS)


def _fields() -> dict[str, dict[str, Field[Any]]]:
    found: dict[str, dict[str, Field[Any]]] = defaultdict(dict)
    for method, options in METHODS.items():
        for each in fields(options):
            found[each.name][method] = each
    return found


def _describe(method: str, each: Field[Any]) -> str:
    """The default comes first."""
    others = [value for value in each.metadata.get("choices", ()) if value != each.default]
    default = " ".join(each.default) if isinstance(each.default, tuple) else each.default
    choice = f", or {' | '.join(map(str, others))}" if others else ""
    return method if default is None else f"{method}: {default}{choice}"
