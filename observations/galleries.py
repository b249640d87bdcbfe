"""Public photos of a taxon whose name can be trusted."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery, UUIDField
from django.db.models.functions import Coalesce

from observations.models import Photo, PublicObservation
from observations.models.addresses import photo_url
from observations.models.choices import ACCEPTED
from species.models import Taxon


def covers(taxon_ids: Iterable[int]) -> dict[int, str]:
    """A small photo's URL for each of these taxa that has one."""
    return {taxon: photo_url(photo, "small") for taxon, photo in cover_ids(taxon_ids).items()}


def cover_ids(taxon_ids: Iterable[int]) -> dict[int, UUID]:
    record = accepted_with_photos().filter(taxon=OuterRef("pk")).values("cover")[:1]
    reference = references().filter(taxon=OuterRef("pk")).values("pk")[:1]
    taxa = Taxon.objects.filter(pk__in=list(taxon_ids)).order_by()
    found = taxa.values_list("pk", Coalesce(Subquery(record), Subquery(reference), output_field=UUIDField()))
    return {taxon: photo for taxon, photo in found if photo}


def photos_of(taxon: Taxon, count: int) -> list[Photo]:
    """Covers of the newest accepted records, then reference photos."""
    records = accepted_with_photos().filter(taxon=taxon).select_related("cover").only("cover")[:count]
    photos = [record.cover for record in records if record.cover]
    if len(photos) < count:
        photos += references().filter(taxon=taxon)[: count - len(photos)]
    return photos


def accepted_with_photos() -> QuerySet[PublicObservation]:
    return PublicObservation.objects.filter(status__in=ACCEPTED, cover__isnull=False).order_by("-position")


def references() -> QuerySet[Photo]:
    return Photo.objects.filter(observation=None, hidden=False)
