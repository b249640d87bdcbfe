"""A published method as one of the site's versions."""

import json
from io import StringIO

import pytest
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command

from inference import serving
from inference.models import ModelVersion
from inference.versions import live_version, promote, summaries
from observations.photos.references import add_reference_photo
from tests.support import needs
from tests.support.learning import settle_down, upload
from tests.support.methods import SPECIES, leaves
from tests.support.records import as_upload, taxon


def run(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=StringIO())
    return output.getvalue()


@pytest.fixture
def retrieval(starter):
    for photo in leaves("train", 3):
        add_reference_photo(taxon(photo.label), as_upload(photo.path))
    assert "An admin can put it live" in run("train", "--method", "leaf-retrieval", "--clusters", "3")
    return summaries().first()


def test_only_an_admin_puts_it_live_and_then_it_names_uploads(retrieval, client_of, curator, admin, owner):
    assert (retrieval.method, retrieval.settings["clusters"]) == ("leaf-retrieval", 3)
    assert (retrieval.is_live, retrieval.species_count, retrieval.photo_count) == (False, 3, 9)
    leaf = needs.leaves(SPECIES[1])[0]
    waiting = upload(owner, leaf)
    address = f"/models/{retrieval.pk}/promote/"
    assert address not in client_of(curator).get(retrieval.get_absolute_url()).content.decode()
    assert client_of(curator).post(address).status_code == 403
    client_of(admin).post(address)
    settle_down()
    assert live_version() == retrieval and summaries().first().is_default

    waiting.refresh_from_db()
    assert waiting.scoring.version == retrieval
    suggested = [str(each.taxon) for each in upload(owner, leaf).answer.suggestions.all()]
    assert suggested[0] == SPECIES[1] and set(suggested) == set(SPECIES)
    room = upload(owner, sorted(needs.shared("photos/not-plants/test").glob("room*"))[0])
    assert (room.answer.outcome, room.photos.get().looks_like_plant) == ("not_a_plant", False)
    assert client_of(None).get("/offline/classifier.json").status_code == 200


def test_stored_versions_can_vote_and_be_tried_and_a_lost_one_is_replaced(retrieval, starter, admin):
    run("train", "--method", "ensemble", "--members", retrieval.pk, retrieval.pk)
    ensemble = summaries().first()
    answer = json.loads(run("identify", leaves("train", 1)[2].path, "--model", ensemble.pk, "--json"))
    assert (answer["model_version"], answer["scientific_name"]) == (ensemble.pk, SPECIES[2])
    with pytest.raises(CommandError, match=f"no version {starter.pk} of a published method"):
        run("train", "--method", "ensemble", "--members", starter.pk)

    promote(admin, retrieval, pinned=False)
    default_storage.delete(retrieval.weights.name)
    assert serving.served().version == starter.pk
    assert ModelVersion.objects.get(pk=retrieval.pk).status == "broken"


def test_a_site_without_photos_is_told_so(starter):
    with pytest.raises(CommandError, match="two species or more, and has 0"):
        run("train", "--method", "sift-fwoa")
