"""Which model version is live, and which encoders new ones use."""

from collections.abc import Sequence

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection, transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext as _

from accounts.models import User
from inference.engine.encoders import DEFAULT_ENCODERS, encoder_path
from inference.methods import DEFAULT_METHOD
from inference.models import EncoderChoice, ModelVersion

WEIGHTS_KEPT = 30

# Sent inside the transaction that put a version live.
went_live = Signal()


def summaries() -> QuerySet[ModelVersion]:
    """Without the figures for each species, which are large."""
    return ModelVersion.objects.defer("species").order_by("-pk")


def live_version() -> ModelVersion | None:
    return summaries().filter(status=ModelVersion.Status.LIVE).first()


def default_behind(version: ModelVersion | None) -> ModelVersion | None:
    """The version itself, or the newest of the default method that can do what a published one cannot.

    That is to tell plants from other things, and to run on phones.
    """
    if version is None or version.is_default:
        return version
    sound = summaries().filter(method=DEFAULT_METHOD, status__in=["live", "stored"]).exclude(weights="")
    return sound.filter(encoders=version.encoders).first()


def chosen_encoders() -> list[str]:
    return EncoderChoice.objects.values_list("encoders", flat=True).first() or list(DEFAULT_ENCODERS)


def choose_encoders(encoders: Sequence[str]) -> None:
    if tuple(encoders) == DEFAULT_ENCODERS:
        EncoderChoice.objects.all().delete()  # and so follows the defaults of later releases
    else:
        EncoderChoice.objects.update_or_create(pk=1, defaults={"encoders": list(encoders)})


def hold_versions() -> None:
    """Until the transaction ends, nobody else changes which version is live. Readers do not wait."""
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {ModelVersion._meta.db_table} IN SHARE ROW EXCLUSIVE MODE")


@transaction.atomic
def put_live(version: ModelVersion, *, pinned: bool = False) -> None:
    hold_versions()
    ModelVersion.objects.filter(status=ModelVersion.Status.LIVE).update(
        status=ModelVersion.Status.STORED, pinned=False
    )
    version.status, version.pinned = ModelVersion.Status.LIVE, pinned
    version.save(update_fields=["status", "pinned"])
    went_live.send(ModelVersion)


def may_promote(curator: User, version: ModelVersion) -> bool:
    return version.is_default or curator.is_admin


@transaction.atomic
def promote(curator: User, version: ModelVersion, *, pinned: bool) -> None:
    """A person's choice, which may be a step back. Later versions are trained with its encoders."""
    if not may_promote(curator, version):
        raise PermissionDenied(_("Only an admin can put another method live."))
    hold_versions()
    version.refresh_from_db()
    if version.status == ModelVersion.Status.BROKEN or not version.weights:
        raise ValidationError(_("This version's weights are no longer there, so it cannot go live."))
    if not all(encoder_path(key, settings.ENCODER_CACHE).exists() for key in version.encoders):
        raise ValidationError(_("This version's encoder is not on the server. An operator must prepare it."))
    live = live_version()
    if live is None or live.encoders != version.encoders:
        choose_encoders(version.encoders)
    put_live(version, pinned=pinned or not version.is_default)


def forget_old_weights() -> None:
    """Every version keeps its settings and figures, but a busy site makes hundreds a week."""
    retrained = summaries().filter(method=DEFAULT_METHOD, is_starter=False).exclude(weights="")
    for version in retrained.exclude(status=ModelVersion.Status.LIVE)[WEIGHTS_KEPT:]:
        name = version.weights.name
        if summaries().filter(pk=version.pk).exclude(status=ModelVersion.Status.LIVE).update(weights=""):
            version.weights.storage.delete(name)
