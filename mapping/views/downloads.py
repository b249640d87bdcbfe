import io
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from defusedcsv import csv
from django.http import HttpRequest, StreamingHttpResponse
from django.views.decorators.http import require_safe
from rest_framework.exceptions import Throttled

from mapping.downloads import COLUMNS, chosen_rows
from mapping.views.refusals import refusing_as_the_api
from observations.models.public import CELL_DEGREES
from observations.throttles import Downloads

Row = dict[str, Any]


@require_safe
@refusing_as_the_api
def as_csv(request: HttpRequest) -> StreamingHttpResponse:
    return _attachment(_csv(_rows(request)), "records.csv", "text/csv; charset=utf-8")


@require_safe
@refusing_as_the_api
def as_geojson(request: HttpRequest) -> StreamingHttpResponse:
    return _attachment(_geojson(_rows(request)), "records.geojson", "application/geo+json")


def _rows(request: HttpRequest) -> Iterator[Row]:
    if not (limit := Downloads()).allow_request(request, None):
        raise Throttled(limit.wait())
    return chosen_rows(request.GET)


def _attachment(parts: Iterable[str], name: str, kind: str) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return StreamingHttpResponse(parts, content_type=kind, headers=headers)


def _csv(rows: Iterator[Row]) -> Iterator[str]:
    yield f"\ufeff{','.join(COLUMNS)}\r\n"  # the mark tells Excel that it is UTF-8
    while batch := list(islice(rows, 1000)):
        text = io.StringIO()
        csv.DictWriter(text, COLUMNS).writerows(batch)
        yield text.getvalue()


def _geojson(rows: Iterator[Row]) -> Iterator[str]:
    yield '{"type": "FeatureCollection", "features": ['
    separator = "\n"
    while batch := list(islice(rows, 1000)):
        yield separator + ",\n".join(json.dumps(_feature(row), ensure_ascii=False) for row in batch)
        separator = ",\n"
    yield "\n]}\n"


def _feature(row: Row) -> Row:
    x, y = row.pop("longitude"), row.pop("latitude")
    geometry: Row = {"type": "Point", "coordinates": [x, y]}
    if row["obscured"]:
        half = CELL_DEGREES / 2
        turns = [(-half, -half), (half, -half), (half, half), (-half, half), (-half, -half)]
        ring = [[round(x + east, 1), round(y + north, 1)] for east, north in turns]
        geometry = {"type": "Polygon", "coordinates": [ring]}
    return {"type": "Feature", "id": row["id"], "geometry": geometry, "properties": row}
