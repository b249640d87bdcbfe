"""A page of cards has a hundred addresses, and reverse() would take a third of its time."""

from functools import cache
from uuid import UUID

from django.urls import reverse

ANY_ID = str(UUID(int=0))


def record_url(record_id: UUID) -> str:
    return _pattern("observations:detail").replace(ANY_ID, str(record_id))


def photo_url(photo_id: UUID, size: str) -> str:
    return _pattern("observations:photo", size).replace(ANY_ID, str(photo_id))


@cache
def _pattern(view: str, *others: str) -> str:
    return reverse(view, args=[ANY_ID, *others])
