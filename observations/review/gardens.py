from django.contrib.gis.geos import Polygon
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from observations.models import Garden, Observation
from observations.publishing import apply_changed_rules

# A slip of the hand must not turn a town's homes into one public garden.
MAX_SQUARE_KILOMETRES = 25
MOST_CORNERS = 1000
EQUAL_AREA = 6933


@transaction.atomic
def add_garden(name: str, outline: Polygon) -> Garden:
    if outline.num_points > MOST_CORNERS + 1:
        raise ValidationError({"outline": _("An outline can have at most 1,000 corners.")})
    west, south, east, north = outline.extent
    if not outline.valid or max(abs(west), abs(east)) > 180 or max(abs(south), abs(north)) > 85:
        raise ValidationError({"outline": _("Draw one outline, on the map, that does not cross itself.")})
    if outline.transform(EQUAL_AREA, clone=True).area > MAX_SQUARE_KILOMETRES * 1e6:
        raise ValidationError({"outline": _("A garden can cover at most 25 km².")})
    garden = Garden.objects.create(name=name, outline=outline)
    _republish(outline)
    return garden


@transaction.atomic
def remove_garden(garden: Garden) -> None:
    garden.delete()
    _republish(garden.outline)


def _republish(outline: Polygon) -> None:
    apply_changed_rules(Observation.objects.filter(cultivated=True, location__intersects=outline))
