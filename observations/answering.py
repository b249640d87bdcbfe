"""How the model writes back to records."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction

from observations.models import Determination, Flag, Observation, Outcome, Photo, Status, Suggestion
from observations.settling import settle
from species.models import Taxon


@dataclass(frozen=True)
class Answer:
    outcome: str
    taxon: Taxon | None  # the species or genus that the outcome stands for
    suggestions: Sequence[Suggestion]  # unsaved, likeliest first, also when the answer is withheld
    model_version: str
    hints: Sequence[str] = ()
    typicality: float | None = None


@transaction.atomic
def record_answer(seen: Observation, answer: Answer, looks_like_plant: Mapping[UUID, bool]) -> bool:
    """Gives False, and records nothing, if the photos or place are no longer those that were `seen`."""
    observation = Observation.objects.select_for_update().filter(pk=seen.pk).first()
    if observation is None or (observation.location, observation.geoprivacy) != (
        seen.location,
        seen.geoprivacy,
    ):
        return False
    if set(observation.photos.values_list("pk", flat=True)) != set(looks_like_plant):
        return False
    for photo_id, verdict in looks_like_plant.items():
        Photo.objects.filter(pk=photo_id).update(looks_like_plant=verdict)
    if observation.needs_identifying or _differs(observation.answer, answer):
        observation.answer = _append(observation, answer)
        observation.confidence = answer.suggestions[0].probability if answer.suggestions else 0
    observation.needs_identifying = False
    observation.typicality = (answer.typicality or 0) if answer.outcome == Outcome.SPECIES else None
    settle(observation)
    return True


def group_lookalikes(clusters: Mapping[UUID, UUID | None]) -> None:
    """Gives waiting records, by id, the cluster of unknown plants that they fall in."""
    rows = [Observation(pk=pk, cluster=cluster) for pk, cluster in sorted(clusters.items())]
    Observation.objects.filter(status=Status.PENDING).bulk_update(rows, ["cluster"], batch_size=500)


def point_out(observation_id: UUID, kind: Flag.Kind, reason: str = "", twin_id: UUID | None = None) -> None:
    """Raises a flag once: one that a curator has closed stays closed."""
    Flag.objects.get_or_create(
        observation_id=observation_id, kind=kind, twin_id=twin_id, defaults={"reason": reason}
    )


def _differs(earlier: Determination | None, answer: Answer) -> bool:
    if earlier is None or (earlier.outcome, earlier.taxon) != (answer.outcome, answer.taxon):
        return True
    return _warnings(earlier.candidates) != _warnings(answer.suggestions)


def _warnings(suggestions: Iterable[Suggestion]) -> set[Taxon]:
    return {each.taxon for each in suggestions if each.is_plausible and each.taxon.poisonous}


def _append(observation: Observation, answer: Answer) -> Determination:
    determination = observation.determinations.create(
        kind=Determination.Kind.MODEL,
        taxon=answer.taxon,
        outcome=answer.outcome,
        model_version=answer.model_version,
        hints=list(answer.hints),
    )
    for suggestion in answer.suggestions:
        suggestion.determination = determination
    Suggestion.objects.bulk_create(answer.suggestions)
    return determination
