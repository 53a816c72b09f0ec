"""The host's keyboard."""

from playwright.sync_api import expect

from tests.browser.party import record_commands, unfold

CONTROL, COMMAND, SHIFT = 2, 4, 8


def test_keys_go_by_position_under_a_russian_layout(party):
    party.gather("Anna")
    keyboard = party.host.context.new_cdp_session(party.host)

    def press(code, letter, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "code": code, "key": letter, "modifiers": modifiers}
            keyboard.send("Input.dispatchKeyEvent", event)

    party.open_cell(0, 0)
    party.expect_undo("opening the question")
    press("KeyP", "з")
    expect(party.host.locator("#paused")).to_be_visible()
    press("KeyP", "з")
    expect(party.host.locator("#paused")).to_have_count(0)
    party.key("Enter", then="Open")
    party.expect_undo("opening the buzzer")
    party.buzz("Anna")

    verdicts = [
        (("Equal", "+", SHIFT), "right", 100, CONTROL),
        (("Minus", "-"), "wrong", -100, COMMAND),
        (("NumpadAdd", "+"), "right", 100, COMMAND),
        (("NumpadSubtract", "-"), "wrong", -100, CONTROL),
    ]
    for key, verdict, score, modifier in verdicts:
        press(*key)
        party.expect_scores({"Anna": score})
        party.expect_undo(f"“{verdict}” (Anna)")
        press("KeyZ", "я", modifier)
        party.phase("Answering")
        party.expect_scores({"Anna": 0})


def test_keys_do_nothing_inside_a_text_field_or_with_the_browsers_modifiers(party):
    party.gather("Anna")
    party.open_cell(0, 0)
    name = unfold(party.player("Anna").locator("details")).locator("[name=name]")
    sent = record_commands(party.host)

    name.press("End")
    party.host.keyboard.type(" p")
    expect(name).to_have_value("Anna p")
    name.blur()
    party.key("Space", then="Open")
    party.buzz("Anna")
    for field in (name, party.player("Anna").locator("[name=score]")):
        for key in ("Equal", "Minus", "p", "Control+z"):
            field.press(key)
        field.fill(field.get_attribute("value"))
        field.blur()
    for key in ("Control+Equal", "Control+Minus", "Control+Shift+z", "Alt+p", "z"):
        party.host.keyboard.press(key)

    assert sent() == [{"type": "next"}]


def test_space_never_judges_even_with_a_verdict_button_focused(party):
    party.gather("Anna")
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    party.buzz("Anna")
    sent = record_commands(party.host)

    for verdict in ("#right", "#wrong"):
        party.host.locator(verdict).press("Space")
    assert sent() == []

    party.host.locator("#right").press("Enter")
    party.phase("AnswerShown")
    party.expect_scores({"Anna": 100})


def test_a_held_space_goes_one_step_only(party):
    party.gather("Anna")
    party.tool("end_round", then="RoundIntro")
    sent = record_commands(party.host)

    for _ in range(5):
        party.host.keyboard.down("Space")
    party.host.keyboard.up("Space")

    party.phase("Picking")
    assert sent() == [{"type": "next"}]
