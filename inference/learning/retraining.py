"""Trains a version, keeps it, and puts it live if it is no worse."""

import logging
import uuid
from typing import Any

from django.core.files.base import ContentFile
from django.db import transaction
from threadpoolctl import threadpool_limits

from inference.engine.examples import NOT_A_PLANT, Examples
from inference.engine.model import Model
from inference.engine.starter import starter_model
from inference.engine.training import train
from inference.learning.gate import regression
from inference.learning.holding_out import Guess, held_out_guesses
from inference.learning.marks import Mark, figures, marks_of, to_file
from inference.learning.material import Material, starter_material
from inference.learning.suspects import point_out_mislabelled
from inference.methods import DEFAULT_METHOD
from inference.models import ModelVersion
from inference.similar import ensure_index
from inference.versions import default_behind, forget_old_weights, hold_versions, live_version, put_live
from species.naming import resolve_taxon

log = logging.getLogger(__name__)

# BLAS threads spin while they wait for each other: on a busy server, two take ten times as long as one.
on_one_core = threadpool_limits.wrap(limits=1, user_api="blas")


@on_one_core
def retrain(material: Material) -> ModelVersion:
    examples = material.examples()
    model = train(examples)
    guesses = held_out_guesses(examples, model)
    marks = _marks(material, examples, guesses)
    _make_searchable(examples)
    with transaction.atomic():  # a crash leaves no version that was stored and never judged
        hold_versions()
        rival = default_behind(live_version())
        version = _store(model, material, marks)
        _judge(version, marks, rival)
    point_out_mislabelled(material.lessons, guesses)
    forget_old_weights()
    return version


@on_one_core
def store_starter() -> ModelVersion:
    model = starter_model()
    for label in model.labels:
        resolve_taxon(label, confirmed_new=True)
    material = starter_material(model.encoders)
    marks = _marks(material, material.starter, held_out_guesses(material.starter, model))
    _make_searchable(material.starter)
    return _store(model, material, marks, is_starter=True)


def _make_searchable(examples: Examples) -> None:
    encoder, matrix = next(iter(examples.embeddings.items()))  # the first sees every photo
    ensure_index(encoder, matrix.shape[1])


def _judge(version: ModelVersion, marks: list[Mark], rival: ModelVersion | None) -> None:
    live = live_version()
    # Other encoders are the operator's choice, made with a warning, so they need not be better.
    if rival and rival.encoders == version.encoders:
        version.reason = regression(_marks_if_any(rival), marks)
    if version.reason:
        version.status = ModelVersion.Status.HELD_BACK
        version.save(update_fields=["status", "reason"])
        log.warning("Model version %s is held back. %s", version.pk, version.reason)
    elif not (live and live.pinned):
        put_live(version)


def _marks_if_any(version: ModelVersion) -> list[Mark]:
    try:
        return marks_of(version)
    except (OSError, EOFError):
        log.warning("The data of model version %s is lost, so its successor goes live unchecked.", version.pk)
        return []


def _marks(material: Material, examples: Examples, guesses: dict[int, Guess]) -> list[Mark]:
    return [
        Mark(key, label, guesses[row].label if row in guesses else "")
        for row, (key, label) in enumerate(zip(material.keys, examples.labels, strict=True))
        if label != NOT_A_PLANT
    ]


def _store(model: Model, material: Material, marks: list[Mark], **fields: Any) -> ModelVersion:
    fields |= {"encoders": list(model.encoders), "settings": model.settings, "data_digest": material.digest}
    return store_version(model.to_bytes(), marks, method=DEFAULT_METHOD, **fields)


def store_version(weights: bytes, marks: list[Mark], **fields: Any) -> ModelVersion:
    name = f"models/{uuid.uuid4()}"
    return ModelVersion.objects.create(
        weights=ContentFile(weights, f"{name}.safetensors"),
        data=ContentFile(to_file(marks), f"{name}.csv.gz"),
        **figures(marks),
        **fields,
    )
