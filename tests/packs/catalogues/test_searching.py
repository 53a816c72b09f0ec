import pytest
from django.test import Client

from tests.packs.catalogues.asking import download_job, draw_job, search, shown, words
from tests.packs.catalogues.stand_ins import API, as_json

MARKUP = '<img src="x">"&'


def titles(state):
    return [words(title) for title in shown(state).iter("h3")]


def test_nothing_is_sent_until_the_host_posts_a_form(host, site):
    key, _file = site.add("Zoo")
    forged = Client(HTTP_HOST="localhost", enforce_csrf_checks=True)
    forged.cookies = host.cookies
    guest = Client(HTTP_HOST="localhost")

    assert host.get("/editor/find").status_code == 200
    for url in ("/editor/find/sigame", "/editor/find/trivia", download_job(key), draw_job(9)):
        assert host.get(url).status_code == 405
        assert forged.post(url).status_code == guest.post(url).status_code == 403
    assert site.asked == []


def test_a_catalogue_that_is_switched_off_says_so_as_in_every_other_test(host):
    message = "This catalogue is switched off on this server."

    assert host.get("/editor/find").text.count(message) == 2
    assert search(host) == {"error": message}


def test_a_result_shows_its_themes_size_questions_and_age_limit(host, site):
    rounds = [{"name": "One", "themeNames": ["Owls", "Cats"]}]
    facts = {"size": 3 * 2**20, "questionCount": 90, "restrictionIds": [1, 2], "tagIds": [3]}
    site.add("Zoo", rounds=rounds, logoUri=f"{site.url}/logo.png", **facts)

    state = search(host)

    assert words(shown(state).find("article")) == (
        "Zoo Import this pack Age limit: 18+ 90 questions 3.0 MB Film One: Owls · Cats"
    )
    assert site.url not in state["html"]


def test_every_field_but_the_id_may_be_null_or_absent(host, site):
    nulls = dict.fromkeys(["size", "rounds", "tagIds", "contentUri", "directContentUri"])
    site.add(None, languageId=None, **nulls)
    rounds = [None, {"name": None, "themeNames": None}, {"themeNames": [None, "Owls"]}]
    site.add("Zoo", rounds=rounds, tagIds=[None, 99], restrictionIds=[0, None])

    assert list(map(words, shown(search(host)).iter("article"))) == [
        "Untitled pack The library does not offer this pack for download. No age limit given",
        "Zoo Import this pack No age limit given Owls",
    ]


def test_all_that_arrives_is_text(host, site):
    site.pages[f"{API}/facets/tags"] = as_json([{"id": 1, "name": MARKUP}])
    site.pages[f"{API}/facets/restrictions"] = as_json([{"id": 1, "value": MARKUP}])
    site.add(MARKUP, rounds=[{"name": MARKUP, "themeNames": [MARKUP]}], tagIds=[1])
    site.packages[0]["restrictionIds"] = [1]
    site.categories = {9: MARKUP}

    results, categories = shown(search(host)), shown(host.post("/editor/find/trivia").json())

    assert words(results).count(MARKUP) == 5
    assert results.find(".//option").get("value") == MARKUP
    assert MARKUP in words(categories)
    assert results.find(".//img") is categories.find(".//img") is None


def test_words_language_and_tag_narrow_the_search_in_any_letter_case(host, site):
    site.add("Кино и кошки", languageId=1, tagIds=[1], downloadCount=3)
    site.add("Про кино", languageId=1, tagIds=[2], downloadCount=4)
    site.add("Кино & Co", tagIds=[3], downloadCount=2, createDate="2024-01-01")
    site.add("Owls", downloadCount=1, createDate="2025-01-01")

    assert titles(search(host, words="кино")) == ["Про кино", "Кино и кошки", "Кино & Co"]
    assert titles(search(host, words="& Co")) == ["Кино & Co"]
    assert titles(search(host, language="en")) == ["Кино & Co", "Owls"]
    assert titles(search(host, language="en", order="new")) == ["Owls", "Кино & Co"]
    assert titles(search(host, tag="NATURE")) == ["Про кино", "Кино и кошки"]
    assert len(site.queries(f"{API}/facets/languages")) == 1


@pytest.mark.parametrize("text", ["", "quiz"])
def test_the_pages_hold_each_pack_once(host, site, text):
    names = [f"{'Quiz' if number % 3 else 'A quiz'} {number}" for number in range(23)]
    for number, name in enumerate(names):
        site.add(name, downloadCount=100 - number)

    pages = [search(host, words=text)]
    while forms := shown(pages[-1]).xpath("//form[button='Next page']"):
        pages.append(search(host, **dict(forms[0].form_values())))

    assert list(map(titles, pages)) == [names[:10], names[10:20], names[20:]]


@pytest.mark.parametrize("fields", [{"words": "Opera"}, {"tag": "Opera"}, {"language": "ru"}])
def test_an_empty_search_says_what_to_try(host, site, fields):
    site.add("Zoo")

    assert words(shown(search(host, **fields))).startswith("Nothing found Try one short word")


@pytest.mark.parametrize("fields", [{"page": 0}, {"order": "odd"}, {"words": "a" * 101}])
def test_a_bad_search_is_not_sent(host, site, fields):
    assert "This search cannot be made" in search(host, **fields)["error"]
    assert site.asked == []
