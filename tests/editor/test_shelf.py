from datetime import timedelta

import pytest
from django.utils import timezone

from packs import library
from packs.models import Pack
from packs.rows_to_draft import to_draft
from tests.editor.conftest import ZOO


@pytest.mark.parametrize("words", ["zoo", "FISH", "quacks", "еж", "zoo pike"])
def test_search_looks_in_titles_themes_questions_and_answers(admin_client, zoo, words):
    assert list(admin_client.get("/editor", {"q": words}).context["page"]) == [zoo]


@pytest.mark.parametrize("words", ["zoo tiger", ".*", "(", "%"])
def test_search_takes_every_word_literally(admin_client, zoo, words):
    assert "Nothing found" in admin_client.get("/editor", {"q": words}).text


def test_deleted_pack_is_out_of_sight_until_it_is_brought_back(admin_client, zoo, owl):
    page = admin_client.post(f"/editor/packs/{zoo.pk}/trash", follow=True).text

    assert "“Zoo” is in the trash." in page
    assert "Zoo" not in admin_client.get("/host").text
    assert admin_client.get(f"/editor/questions/{owl.pk}").status_code == 404
    admin_client.post(f"/editor/packs/{zoo.pk}/restore")
    assert to_draft(Pack.objects.get()) == ZOO


def test_only_a_pack_in_the_trash_can_be_erased(admin_client, zoo):
    assert admin_client.post(f"/editor/packs/{zoo.pk}/erase").status_code == 404
    library.throw_away(zoo)

    admin_client.post(f"/editor/packs/{zoo.pk}/erase")

    assert not Pack.including_partial.exists()


def test_old_trash_goes_when_something_new_is_deleted(zoo):
    Pack.objects.update(trashed_at=timezone.now() - timedelta(days=31))
    fresh = Pack.objects.create(title="Fresh")

    library.throw_away(fresh)

    assert list(Pack.including_partial.all()) == [fresh]


def test_play_link_picks_the_pack_on_the_hosts_page(admin_client, zoo):
    Pack.objects.create(title="Newer")

    page = " ".join(admin_client.get(f"/host?pack={zoo.pk}").text.split())

    assert f'value="{zoo.pk}" required checked' in page
    assert page.count("required checked") == 1
