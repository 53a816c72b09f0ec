"""Every byte that guests can get in a whole game, against what the rules have revealed so far."""

from tests.rooms import marked_pack, remote
from tests.rooms.audit import BETS, Audit, secrets_in
from tests.rooms.evening import ANNA, BORIS, NAMES, VERA
from tests.rooms.party import opening
from tests.server import Server


def reader(browser):
    async def read(path):
        response = browser.fetch(path)
        return f"{response.url}\n{response.headers}\n{response.body}"

    return read


def parts(name, *kinds):
    return [f"{name}_{kind}" for kind in kinds]


def question(name):
    return parts(name, "text", "picture")


def answer(name):
    return parts(name, "answer", "story", "photo", "comment")


async def play_the_board(audit, party):
    await audit.lead("next", reveals=["board_name", "round_comment"])
    await audit.lead("next")

    await audit.lead("open_cell", theme=0, index=0, reveals=[*question("plain"), "board_comment"])
    await audit.move("Vera", "press", opening=opening(party["Vera"]))
    await audit.lead("next")
    await remote.win_the_race(party, "Boris")
    await audit.lead("judge", correct=False)
    await remote.win_the_race(party, "Anna")
    await party.order("pause", paused=True)
    await audit.check()
    await party.order("pause", paused=False)
    await audit.lead("judge", correct=True, reveals=answer("plain"))
    assert "plain_answer" in audit.phones["Vera"].knows
    await party.lead("next")

    await audit.lead("open_cell", theme=0, index=1)
    await audit.move("Anna", "give_cat", to=BORIS, reveals=["cat_theme", "cat_price"])
    await audit.lead("next", reveals=question("cat"))
    await audit.lead("judge", correct=False, reveals=answer("cat"))
    await party.lead("next")

    await audit.lead("open_cell", theme=0, index=2)
    await audit.move("Anna", "raise", amount=100)
    await audit.lead("next", reveals=question("auction"))
    await audit.lead("judge", correct=True, reveals=answer("auction"))
    await party.lead("next")

    await audit.lead("open_cell", theme=0, index=3)
    await audit.lead("next", reveals=question("safe"))
    await audit.lead("judge", correct=True, reveals=answer("safe"))
    await party.lead("next")

    await audit.lead("open_cell", theme=0, index=4, reveals=question("everyone"))
    await audit.write("Boris", "hand_in", "boris_reply")
    await audit.lead("dont_wait")
    await audit.lead("next", reveals=["boris_reply", *answer("everyone")])
    await party.lead("next")

    await audit.lead("open_cell", theme=0, index=5, reveals=question("withdrawn"))
    await audit.lead("withdraw")
    await party.undo()
    await audit.check()


async def play_the_final(audit, party):
    for seat, score in {ANNA: 9_000_000, BORIS: 8_000_000, VERA: 0}.items():
        await party.lead("set_score", seat=seat, score=score)
    await audit.lead("jump_to_final", reveals=["first_name", "second_name", "last_comment"])
    await audit.lead("next")
    await audit.move("Boris", "strike", theme=0)

    audit.own["Anna"].add("anna_bet")
    audit.own["Boris"].add("boris_bet")
    await audit.move("Anna", "bet", amount=BETS["Anna"])
    shown = [*question("final"), "second_comment"]
    await audit.move("Boris", "bet", amount=BETS["Boris"], reveals=shown)
    assert "final_text" in audit.phones["Anna"].knows

    await audit.write("Anna", "draft", "anna_second_thoughts")
    await audit.write("Anna", "hand_in", "anna_final")
    await audit.write("Boris", "draft", "boris_final")
    assert "boris_final" in audit.phones["Boris"].knows
    await audit.lead("dont_wait")

    for name, correct in (("boris", False), ("anna", True)):
        assert f"{name}_final" not in await audit.host.look()
        await audit.lead("next", reveals=[f"{name}_final"])
        assert f"{name}_bet" not in await audit.host.look()
        await audit.lead("judge", correct=correct, reveals=[f"{name}_bet"])
    await audit.lead("next", reveals=answer("final"))
    await audit.lead("next", reveals=["title", "author"])


async def test_guests_get_no_secret_before_the_rules_reveal_it(tmp_path):
    server = Server(tmp_path / "data", cwd=tmp_path, env=remote.LAX_LIMITS)
    server.run("import_pack", marked_pack.write(tmp_path))
    with server:
        async with remote.Site(server) as site:
            party = await site.party(*NAMES)
            pages = ["/", "/history", f"/board/{party.code}", f"/join/{party.code}"]
            pages += ["/host", f"/host/{party.code}"]
            audit = Audit(party, reader(remote.Browser(server)), pages)
            await audit.check()
            await play_the_board(audit, party)
            await play_the_final(audit, party)

            host_knows = await audit.host.look()
            assert "title" in secrets_in(remote.Browser(server).fetch("/history").body)

    for name in ("plain", "cat", "auction", "safe", "everyone", "withdrawn", "unopened", "final"):
        assert host_knows >= {*answer(name), *parts(name, "line", "accepted", "wrong", "note")}
    assert host_knows >= {"round_note", "board_note", "struck_text", "struck_answer"}
    assert "anna_second_thoughts" not in host_knows
    assert any(path.endswith("/joined/js/tv.js") for path in audit.tv.fetched)
    assert "Traceback" not in server.output
