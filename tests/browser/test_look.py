"""Characters, scenes and the ways to calm them."""

from playwright.sync_api import expect

from tests.browser.party import DEMO_PACK, LAPTOP, SMALL_TV


def animation_of(locator, pseudo=None):
    return locator.evaluate("(e, pseudo) => getComputedStyle(e, pseudo).animationName", pseudo)


def lively_tv(party):
    party.switch_on_tv(SMALL_TV).emulate_media(reduced_motion="no-preference")
    return party.tv


def test_a_player_has_one_character_and_colour_on_every_screen(party):
    (anna,) = party.gather("Anna", tv=True)
    cards = [
        anna.locator("#me"),
        party.tv.locator("#scores li"),
        party.player("Anna").locator(".who"),
    ]

    faces = {card.locator(".character").get_attribute("src") for card in cards}
    colours = {card.evaluate("e => getComputedStyle(e).backgroundColor") for card in cards}

    assert len(faces) == len(colours) == 1
    assert anna.locator("#me .character").evaluate("e => e.decode().then(() => e.naturalWidth)")


def test_host_shows_how_to_play_until_the_game_starts(party):
    party.open_room(DEMO_PACK)
    tv, anna = party.switch_on_tv(SMALL_TV), party.join("Anna")

    party.host.locator("#guide-switch").click()
    expect(tv.locator("#guide li")).to_have_count(4)
    expect(anna.locator("#idle")).to_be_visible()
    party.host.locator("#guide-switch").click()
    expect(tv.locator("#welcome")).to_be_visible()
    party.host.locator("#guide-switch").click()
    expect(tv.locator("#guide")).to_be_visible()
    party.start()

    expect(tv.locator("#board")).to_be_visible()
    expect(party.host.locator("#guide-switch")).to_have_count(0)


def test_scores_count_up_and_a_winner_gets_confetti(party):
    party.gather("Anna")
    tv = lively_tv(party)
    score = tv.locator("#scores .number")
    # Frames are drawn by hand, so that a slow machine cannot miss the middle of the count.
    tv.evaluate("""() => {
        window.requestAnimationFrame = (draw) => {
            const asked = performance.now();
            window.drawAfter = (ms) => draw(asked + ms);
        };
    }""")

    party.set_score("Anna", 900)
    expect(score).to_have_attribute("data-count", "900")
    tv.evaluate("drawAfter(200)")
    assert 0 < int(score.get_attribute("data-counted")) < 900
    assert score.text_content() == "900"
    tv.evaluate("drawAfter(1000)")
    assert score.get_attribute("data-counted") is None
    party.tool("jump_to_results", then="Results")

    expect(tv.locator(".podium [data-confetti]")).to_contain_text("Anna")
    expect(tv.locator(".confetti")).to_be_attached()


def test_calm_mode_leaves_only_fades_and_is_remembered(party):
    page = party.device(LAPTOP, reduced_motion="no-preference")
    page.goto(f"{party.url}/style")
    ground, title = page.locator("html"), page.locator("#sample-stage .shout")
    assert (animation_of(ground, "::before"), animation_of(title)) == ("drift", "pop")

    page.locator("[name=calm]").check()
    page.locator("[name=doodles]").select_option("many")
    page.reload()

    expect(page.locator("[name=calm]")).to_be_checked()
    expect(ground).to_have_attribute("data-doodles", "many")
    assert (animation_of(ground, "::before"), animation_of(title)) == ("none", "fade")


def test_reduced_motion_stops_every_animation_of_every_scene(party):
    page = party.device(LAPTOP)
    page.goto(f"{party.url}/style")
    scenes = page.locator("[data-scene]").all()

    for scene in scenes:
        scene.click()
        expect(page.locator("#sample-stage > *")).to_be_visible()
        assert page.evaluate("document.getAnimations().length") == 0

    assert len(scenes) == 16
    expect(page.locator(".confetti")).to_have_count(0)
