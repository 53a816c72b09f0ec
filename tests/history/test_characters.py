from xml.etree import ElementTree

import pytest
from django.template import Context, Template

from history import characters
from history.characters import Character, features

CROWD = [characters.of(f"Guest {number}") for number in range(1000)]


@pytest.mark.parametrize(
    ("name", "traits"),
    [
        ("Anna", "mint acorn winking whiskered plain crest orange left"),
        ("Аня", "blue cloud odd smirk freckled horns orange right"),
        ("Боря", "pink jelly three cheeky plain curls yellow right"),
        ("🦊", "orange acorn single grin plain cap violet left"),
    ],
)
def test_a_name_keeps_its_character_for_good(name, traits):
    assert characters.of(name) == Character(*traits.split())


@pytest.mark.parametrize(("name", "spelling"), [("Anna", "anna "), ("Лёша", "ЛЕ\u200bША")])
def test_spellings_of_one_name_share_a_character(name, spelling):
    assert characters.of(name) == characters.of(spelling)


def test_a_crowd_wears_every_feature_and_has_hardly_any_twins():
    assert {character.colour for character in CROWD} == set(characters.COLOURS)
    assert {character.head for character in CROWD} == set(features.HEADS)
    assert {character.eyes for character in CROWD} == set(features.EYES)
    assert {character.mouth for character in CROWD} == set(features.MOUTHS)
    assert {character.hair for character in CROWD} == set(features.HAIR)
    assert len(set(CROWD)) > 995


def test_drawings_are_small_and_well_formed():
    for character in CROWD:
        assert ElementTree.fromstring(character.svg()).tag == "{http://www.w3.org/2000/svg}svg"
        assert len(character.svg()) < 1200


def test_anyone_gets_the_image_and_may_keep_it(client):
    anna = characters.of("Anna")

    response = client.get(anna.url)

    assert response.text == anna.svg()
    assert response["Content-Type"] == "image/svg+xml"
    assert "immutable" in response["Cache-Control"]
    assert "Cookie" not in response.get("Vary", "")


@pytest.mark.parametrize("code", ["Anna", "pink-round", "pink-round-wide-smile-plain-no-blue-left"])
def test_unknown_traits_are_not_found(client, db, code):
    assert client.get(f"/characters/{code}.svg").status_code == 404


def test_the_filter_draws_an_image_that_does_not_hold_the_name():
    template = Template("{% load characters %}{{ name|character }}")

    html = template.render(Context({"name": "<b>Anna"}))

    assert html.startswith(f'<img class="character" alt="" src="{characters.of("<b>Anna").url}"')
    assert "anna" not in html.lower()


def test_another_look_is_another_face_in_the_same_colour():
    looks = [characters.of("Anna", look=look) for look in range(20)]

    assert looks[0] == characters.of("Anna")
    assert len(set(looks)) == 20
    assert {one.colour for one in looks} == {"mint"}


@pytest.mark.parametrize("mood", features.MOODS)
def test_a_mood_changes_the_mouth_and_keeps_the_eyes(client, mood):
    anna = characters.of("Anna")

    drawing = client.get(characters.of("Anna", mood=mood).url).text

    assert features.MOODS[mood].mouth in drawing
    assert features.MOUTHS[anna.mouth] not in drawing
    assert features.EYES[anna.eyes] in drawing
