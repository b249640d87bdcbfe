"""What an identification says."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from .views import Focus

Outcome = Literal["species", "genus", "unknown", "not_a_plant"]
Hint = Literal["less_blur", "closer_leaf", "flower"]
NO_SUGGESTION = "—"  # stands for the answer in tables of results


@dataclass(frozen=True)
class Suggestion:
    label: str
    probability: float


@dataclass(frozen=True, eq=False)
class PhotoReading:
    is_plant: bool
    embeddings: dict[str, np.ndarray]  # by encoder key: those that were given and those computed
    focus: Focus | None  # None unless the first encoder ran on the pixels


@dataclass(frozen=True, eq=False)
class Identification:
    outcome: Outcome
    label: str | None  # the model's label that is named; for `Hydrocotyle sp.` the outcome is "genus"
    genus: str | None  # set for the outcomes "species" and "genus"
    suggestions: list[Suggestion]  # the likeliest first, whatever the outcome
    hints: list[Hint]
    photos: list[PhotoReading]
    encoder: str  # the encoder that had the last word
    sure: bool  # so that a slower encoder need not be asked
    probabilities: np.ndarray | None = None  # for every label, if there are suggestions


def genus_of(label: str) -> str:
    return label.removeprefix("×").split()[0]


def genus_numbers(labels: Sequence[str]) -> np.ndarray:
    return np.unique([genus_of(label) for label in labels], return_inverse=True)[1]


def names_only_genus(label: str) -> bool:
    return label.removeprefix("×").split()[1:] in ([], ["sp."], ["spp."], ["sp"], ["spp"])
