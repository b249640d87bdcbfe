"""Names one plant from its photos, asking a slower encoder only when the quicker one is unsure."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from .answers import Identification, Outcome, PhotoReading, Suggestion, genus_of, names_only_genus
from .errors import EngineError
from .hints import hints_for
from .matcher import above_the_crowd, lead
from .model import Head, Model
from .photo import Photo
from .vectors import unit

if TYPE_CHECKING:
    from .runtime import Embedder

MOST_PHOTOS = 5
SUGGESTIONS = 10
SURE_SCORE, SURE_PROBABILITY = 0.45, 0.9
PRIOR_RANGE = (0.1, 10)  # place can tip a close call, but never overturn a strong match


def identify(
    model: Model,
    photos: Sequence[Photo],
    embedder: "Embedder | None" = None,
    prior: Mapping[str, float] | None = None,
) -> Identification:
    """`prior` multiplies a label's odds; a label that it leaves out gets 1."""
    check_count(photos)
    heads = [head for head in model.heads if all(_can_read(head, photo, embedder) for photo in photos)]
    if not heads:
        raise EngineError(f"These photos have no embeddings by {' or '.join(model.encoders)}.")
    for head in heads:
        embeddings = np.stack([_embedding(head, photo, embedder) for photo in photos])
        is_plant = np.array([head.sees_plant(embedding) for embedding in embeddings])
        similarities = head.matcher.similarities(
            embeddings[is_plant if is_plant.any() else ~is_plant], len(model.labels)
        )
        # A mean, not a product: the same photo sent twice is no more evidence than once.
        scores = above_the_crowd(similarities.mean(axis=0))
        probabilities = with_prior(head.calibration.probabilities(scores), model.labels, prior)
        best = probabilities.argmax()
        stands_out = scores[best] >= SURE_SCORE and lead(scores, model.genera) >= head.calibration.sure_lead
        sure = bool(stands_out and probabilities[best] >= SURE_PROBABILITY)
        if sure or not is_plant.any():
            break

    readings = [
        PhotoReading(bool(plant), dict(photo.embeddings), photo.focus)
        for photo, plant in zip(photos, is_plant, strict=True)
    ]
    if not is_plant.any():
        return Identification("not_a_plant", None, None, [], [], readings, head.encoder, sure=True)
    suggestions = suggestions_from(probabilities, model.labels)
    # Place may have put first a species that the photos alone do not bear out.
    familiar = bool(head.calibration.is_familiar(scores, model.genera))
    familiar &= bool(scores[best] >= head.calibration.least_score)
    cut = head.calibration.least_probability
    outcome, label, genus = decide(suggestions, cut) if familiar else ("unknown", None, None)
    hints = hints_for(
        outcome, [photo for photo, plant in zip(photos, is_plant, strict=True) if plant], familiar
    )
    return Identification(
        outcome, label, genus, suggestions, hints, readings, head.encoder, sure, probabilities
    )


def check_count(photos: Sequence[Photo]) -> None:
    if not 1 <= len(photos) <= MOST_PHOTOS:
        raise EngineError(f"Give from 1 to {MOST_PHOTOS} photos of one plant.")


def suggestions_from(probabilities: np.ndarray, labels: Sequence[str]) -> list[Suggestion]:
    ranks = np.argsort(-probabilities, kind="stable")[:SUGGESTIONS]
    return [Suggestion(labels[rank], float(probabilities[rank])) for rank in ranks]


def decide(suggestions: list[Suggestion], least_probability: float) -> tuple[Outcome, str | None, str | None]:
    best, genus = suggestions[0], genus_of(suggestions[0].label)
    if best.probability >= least_probability:
        return "genus" if names_only_genus(best.label) else "species", best.label, genus
    if sum(each.probability for each in suggestions if genus_of(each.label) == genus) >= least_probability:
        return "genus", None, genus
    return "unknown", None, None


def with_prior(
    probabilities: np.ndarray, labels: Sequence[str], prior: Mapping[str, float] | None
) -> np.ndarray:
    """Shares the known species' probability out anew. Place never makes a stranger look known."""
    if not prior:
        return probabilities
    weights = np.nan_to_num(np.array([prior.get(label, 1) for label in labels], float), nan=1)
    weighted = probabilities * np.clip(weights, *PRIOR_RANGE)
    return weighted * probabilities.sum() / weighted.sum()


def _can_read(head: Head, photo: Photo, embedder: "Embedder | None") -> bool:
    can_embed = embedder is not None and photo.payload is not None and head.encoder in embedder.encoders
    return can_embed or head.encoder in photo.embeddings


def _embedding(head: Head, photo: Photo, embedder: "Embedder | None") -> np.ndarray:
    embedding = np.asarray(
        embedder.embed(photo, head.encoder) if embedder else photo.embeddings[head.encoder], np.float32
    )
    if embedding.shape != head.matcher.prototypes.shape[1:] or not np.isfinite(embedding).all():
        raise EngineError(f"A stored embedding by {head.encoder} is damaged. Embed the photo again.")
    return unit(embedding)
