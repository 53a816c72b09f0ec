"""An admin form that has been open while its rows were changed elsewhere, or has an error."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.builder import saved_games
from history.accounts.models import Account
from history.game_pages.four.models import Player
from packs import draft, models, uploads
from packs.admin.tree import change_url
from packs.importing import store
from tests.accounts.people import make_account
from tests.media.making import codecs
from tests.media.storing import song
from tests.packs.sample_packs import pack_of, picture, question, words
from tests.rooms.markup import parse


class Tab:
    """Sends what a browser would of the page that it last got."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.response = client.get(url)

    def save(self, changes=()):
        self.response = self.client.post(self.url, self.values() | dict(changes))
        return self.response.status_code == 302

    @property
    def errors(self):
        lists = parse(self.response.text).having("class")
        return " ".join(one.text for one in lists if "errorlist" in one["class"])

    def values(self):
        values = {}
        for field in parse(self.response.text).by_id("content-main").having("name"):
            kind = field.attributes.get("type")
            if field.tag == "textarea":
                value = "".join(field.children).removeprefix("\n").replace("\n", "\r\n")
            elif field.tag == "select":
                value = (field.having("selected") or field.having("value"))[0]["value"]
            elif kind == "checkbox" and "checked" in field.attributes:
                value = field.attributes.get("value", "on")
            elif kind in ("checkbox", "file", "submit"):
                continue
            else:
                value = field.attributes.get("value", "")
            values.setdefault(field["name"], []).append(value)
        return values


@pytest.fixture
def tab(admin_client):
    admin_client.defaults["HTTP_HOST"] = "localhost"
    return lambda row: Tab(admin_client, row if isinstance(row, str) else change_url(row))


@pytest.fixture
def theme(db):
    three = (*words("One\nline more"), *words("Two"), *words("Three"))
    first = question(content=three, answer_content=words("So"), answer_ms=1500)
    store(pack_of(first, question(price=200), question(price=300)))
    return models.Theme.objects.get()


def cells(theme):
    return list(theme.questions.values_list("price", "right"))


@pytest.mark.parametrize("model", [models.Pack, models.Round, models.Theme, models.Question])
def test_a_save_leaves_alone_what_was_changed_elsewhere(tab, theme, model):
    old = tab(model.objects.first())
    model.objects.update(comment="Newer")
    models.Round.objects.update(name="Newer", final=True)
    models.Theme.objects.update(name="Newer")
    models.Question.objects.update(right="Newer", answer_ms=2500)
    models.Item.objects.update(text="Newer")

    assert old.save({"authors": "Me"})

    assert model.objects.values_list("comment", "authors")[0] == ("Newer", "Me")
    kept = ("theme__round__name", "theme__round__final", "theme__name", "right", "items__text")
    assert set(models.Question.objects.values_list(*kept, "answer_ms")) == {
        ("Newer", True, "Newer", "Newer", "Newer", 2500)
    }
    assert models.Item.objects.count() == 6


def test_a_field_changed_in_both_places_is_shown_before_it_is_replaced(tab, theme):
    old = tab(theme)
    theme.questions.filter(price=200).update(right="Theirs")

    assert not old.save({"questions-1-right": "Mine", "name": "Owls"})

    assert "“Right answers” of “Question for 200” was changed elsewhere to “Theirs”" in old.errors
    assert cells(theme)[1] == (200, "Theirs")
    assert old.save()
    assert (cells(theme)[1], models.Theme.objects.get().name) == ((200, "Mine"), "Owls")


def test_rows_added_moved_and_deleted_elsewhere_stay_so(tab, theme):
    old = tab(theme)
    theme.questions.filter(price=100).delete()
    theme.questions.filter(price=200).update(position=9)
    theme.questions.create(price=400, right="New", position=1)

    assert old.save({"questions-2-right": "Mine"})

    assert cells(theme) == [(400, "New"), (300, "Mine"), (200, "Owl")]


def test_typing_in_a_row_that_is_gone_is_kept(tab, theme):
    old = tab(theme)
    theme.questions.filter(price=200).delete()

    assert not old.save({"questions-1-right": "Mine"})

    assert "“Question for 200” was deleted or moved elsewhere" in old.errors
    assert old.save()
    assert cells(theme) == [(100, "Owl"), (200, "Mine"), (300, "Owl")]


def test_a_row_that_was_changed_elsewhere_is_not_deleted_unseen(tab, theme):
    old = tab(theme)
    theme.questions.filter(price=300).update(right="Theirs")

    assert not old.save({"questions-2-DELETE": "on"})

    assert "Theirs" in old.response.text
    assert old.save()
    assert len(cells(theme)) == 2


def test_an_old_form_of_a_game_undoes_neither_its_choices_nor_its_deal(tab, theme):
    game = saved_games.new_game()
    old, meddling = (tab(f"/admin/games/savedgame/{game.pk}/change/") for _tab in range(2))
    game.packs.add(store(pack_of(question())))
    game.rounds, game.modifier_kinds = 1, ["dud"]
    game.save()
    saved_games.redeal(game)
    dealt = list(game.slots.values())

    assert old.save({"name": "Friday"}), old.errors
    assert not meddling.save({"slots-0-theme": ""})
    assert meddling.save()

    game.refresh_from_db()
    assert (game.name, game.rounds, game.modifier_kinds) == ("Friday", 1, ["dud"])
    assert (game.packs.count(), list(game.slots.values())) == (2, dealt)


def test_a_file_waits_while_another_field_is_mended(tab, theme, tmp_path):
    row = theme.questions.first()
    page = tab(row)
    sound = SimpleUploadedFile("owl.mp3", song(tmp_path).read_bytes())

    assert not page.save({"price": "", "items-2-0-upload": sound})
    assert "owl.mp3" in page.response.text
    assert not page.save()
    assert page.save({"price": 100})

    item = row.items.get(part="answer", kind="audio")
    assert (item.name, codecs(item.media.location)) == ("owl.mp3", ["mp3"])


def test_a_kept_file_that_has_been_swept_is_asked_for_again(tab, db):
    page = tab("/admin/packs/pack/add/")
    page.save({"difficulty": "x", "logo_upload": SimpleUploadedFile("owl.png", picture())})
    uploads.sweep(older_than_seconds=-1)

    assert not page.save({"difficulty": ""})

    assert "Send it again" in page.errors


def test_a_price_above_the_cats_highest_is_refused_on_the_themes_page(tab, theme):
    theme.questions.update(kind="cat", cat_maximum=500)
    page = tab(theme)

    assert not page.save({"questions-0-price": 600})

    assert "The highest price is below" in page.errors


def test_a_page_with_too_many_rows_still_saves(tab, db):
    store(draft.Pack(rounds=(draft.Round(),) * 300))
    page = tab(models.Pack.objects.get())

    assert "Open them in the editor" in page.response.text
    assert page.save({"title": "Long"})
    assert models.Round.objects.filter(pack__title="Long").count() == 300


def test_a_players_open_form_takes_back_neither_coins_nor_a_nickname(admin_client):
    account = make_account("Anya")
    Player.objects.create(account=account, coins=10)
    pages = ("four/player", "accounts/account")
    tabs = [Tab(admin_client, f"/admin/{page}/{account.pk}/change/") for page in pages]
    Player.objects.update(coins=500)
    Account.objects.update(nickname="Anna", key="anna")

    assert [tab.save() for tab in tabs] == [True, True]

    assert (Player.objects.get().coins, Account.objects.get().nickname) == (500, "Anna")
