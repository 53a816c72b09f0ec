"""The tour's pages: all that is not a live screen."""

from playwright.sync_api import expect

from tests.browser.party import LAPTOP
from tests.browser.tour.walk import Stop
from tests.packs.uploading import FAULTY_CSV


def for_guests(tour):
    guest = tour.device(LAPTOP)
    for name, path in {
        "home": "/",
        "join-code": "/join",
        "join-wrong-code": "/join?code=0000",
        "board-code": "/board",
        "sign-in": "/host/sign-in",
        "style": "/style",
        "tables": "/tables",
        "new-table": "/tables/stack-tac-toe/new",
        "new-pool": "/tables/preferans/new",
        "preferans-rules": "/tables/preferans/rules",
        "preferans-statistics": "/preferans/statistics",
        "pool-calculator": "/preferans/calculator",
        "four": "/four",
        "sign-up": "/account/sign-up",
        "error-404": "/nowhere",
        "error-host-only": "/host",
    }.items():
        yield _visit(tour, name, path, guest)
    guest.goto(f"{tour.party.url}/host/sign-in")
    guest.context.clear_cookies()
    with guest.expect_navigation():
        guest.locator("main form").evaluate("(form) => form.submit()")
    yield Stop("error-stale-form", {"page": guest})
    guest.close()


def hosting(tour):
    yield _visit(tour, "host", "/host")
    tour.host.locator(".how-to-play summary").last.click()
    yield _here(tour, "host-settings")
    yield _visit(tour, "host-again", f"/host?again={tour.code}")


def editor(tour):
    yield _visit(tour, "editor-shelf", "/editor")
    yield _visit(tour, "editor-pack", f"/editor/packs/{tour.pack}")
    cells = _links(tour, "a[href*='/editor/questions/'][data-select]")
    (theme, *_), (paste,) = _links(tour, "a[id^=theme-]"), _links(tour, "a[href$='/paste']")
    yield _visit(tour, "editor-theme", theme)
    yield _visit(tour, "editor-paste", paste)
    for name, place in {"picture": 4, "cat": 6, "options": 10}.items():
        yield _visit(tour, f"editor-{name}", cells[place])
    yield _visit(tour, "editor-preview", f"{cells[0]}/preview")
    stop = _visit(tour, "rehearsal", f"/editor/packs/{tour.pack}/rehearse")
    expect(tour.host.locator("#ways-on")).to_be_visible()
    yield stop


def transfer(tour):
    yield _visit(tour, "find", "/editor/find")
    yield _visit(tour, "chatbot", "/editor/chatbot")
    yield _visit(tour, "import", "/editor/import")
    sheet = {"name": "Birds.csv", "mimeType": "text/csv", "buffer": FAULTY_CSV.encode()}
    tour.host.locator("#file").set_input_files(sheet)
    expect(tour.host.locator(".preview-board").first).to_be_visible()
    yield _here(tour, "import-preview")
    for name in ("report", "export", "script"):
        yield _visit(tour, f"pack-{name}", f"/editor/packs/{tour.pack}/{name}")


def builder(tour):
    yield _visit(tour, "games-empty", "/games")
    tour.host.locator("form[action='/games/new'] button").click()
    expect(tour.host.locator(".dealt-round").first).to_be_visible()
    yield _here(tour, "builder")
    tour.host.locator("[id^=choose-]").first.click()
    expect(tour.host.locator(".chooser select")).to_be_visible()
    yield _here(tour, "builder-choose")
    yield _visit(tour, "games", "/games")


def history(tour):
    if not tour.screens:
        _play_briefly(tour)
    yield _visit(tour, "history", "/history")
    (game, *_), (person, *_) = (
        _links(tour, f"a[href^='/history/{kind}']") for kind in ("games/", "person")
    )
    yield _visit(tour, "history-game", game)
    yield _visit(tour, "history-delete", f"/host{game}/delete")
    yield _visit(tour, "history-person", person)
    yield _visit(tour, "history-names", "/host/history/names")
    yield _visit(tour, "season-new", f"/host/history/seasons/new?game={game.rsplit('/')[-1]}")
    tour.host.locator("[name=name]").fill(f"Season at {tour.code}")
    tour.host.locator("main form button").click()
    expect(tour.host.locator(".season-table")).to_be_visible()
    yield _here(tour, "season")


def admin(tour):
    yield _visit(tour, "admin-packs", "/admin/packs/pack/")
    yield _visit(tour, "admin-pack", f"/admin/packs/pack/{tour.pack}/change/")


LEGS = (for_guests, hosting, editor, transfer, builder, history, admin)


def stops(tour):
    for leg in LEGS:
        yield from leg(tour)


def _visit(tour, name, path, page=None):
    page = page or tour.host
    response = page.goto(tour.party.url + path)
    assert response.ok or name.startswith("error") or "wrong" in name, (path, response.status)
    return Stop(name, {"page": page})


def _here(tour, name):
    return Stop(name, {"page": tour.host})


def _links(tour, selector):
    return tour.host.locator(selector).evaluate_all("all => all.map(a => a.getAttribute('href'))")


def _play_briefly(tour):
    """Gives the history a game when the tour has skipped the evening."""
    for name in tour.names:
        tour.line("join").do(type="join", name=name)
    tour.move("next")
    tour.move("next")
    for index in range(3):
        tour.open((0, index))
        tour.move("next")
        tour.move("call_on", seat=index)
        tour.move("judge", correct=True)
        tour.move("next")
    tour.move("jump_to_results")
