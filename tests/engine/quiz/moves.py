"""The quiz's side of the property test: its options, moves and secrets."""

from random import Random
from typing import get_args

from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz import slideshow
from games.engine.quiz.buzzer import is_being_read
from games.engine.quiz.game import GAME
from games.engine.quiz.placing import KINDS, Plan, place
from games.engine.quiz.replies import LOST, WON
from games.engine.quiz.script import Cat, Item, Modifier, Option, Prices, Question, Script
from games.engine.quiz.settings import WAYS, Settings
from games.engine.quiz.slides import slides
from games.engine.quiz.state import Options
from games.engine.quiz.views import prompts
from games.engine.quiz.views.cards import Board
from tests.engine.quiz.table import (
    MAP,
    auction,
    board,
    cat,
    final,
    question,
    with_game,
    with_number,
    with_options,
    with_point,
)

PHASES = set(get_args(p.Phase))

CLASSIC = st.builds(
    Settings,
    buzz_mode=st.sampled_from(["reaction", "arrival", "draw"]),
    buzz_grace_ms=st.sampled_from([150, 0]),
    penalty_on_wrong=st.booleans(),
    allow_negative=st.booleans(),
    final_requires_positive=st.sampled_from([True, True, False]),
    answer_reveal_ms=st.sampled_from([10_000, 0]),
    modifier_ms=st.sampled_from([6000, 0]),
    lowest_starts_round=st.booleans(),
)
MIXED = st.builds(
    replace,
    CLASSIC,
    in_order=st.booleans(),
    everyone_answers=st.booleans(),
    open_while_reading=st.booleans(),
    specials=st.sampled_from(["as_written", "ordinary", "daily_doubles"]),
    final=st.sampled_from(["strike", "draw", "none"]),
    zero_bets=st.booleans(),
    ties=st.sampled_from(["shared", "sudden_death", "right_answers"]),
    answer_clock_ms=st.sampled_from([0, 2000]),
    write_clock_ms=st.sampled_from([0, 2000]),
    bet_clock_ms=st.sampled_from([0, 2000]),
)
SETTINGS = st.one_of(CLASSIC, st.sampled_from(list(WAYS.values())), MIXED)
RANGE = Prices(100, 500, 200)
SEQUENCE = (
    Item("text", "Listen", with_next=True),
    Item("audio", "/m/tune", duration_ms=500),
    Item("say", "And now look"),
    Item("video", "/m/film"),
    Item("text", "Where is it?", with_next=True),
    MAP,
)
ENCORE = (Item("video", "/m/encore", duration_ms=500), Item("text", "The end"))
LONG = {"content": SEQUENCE, "answer_content": ENCORE}
COVERED = {"content": (Item("image", "/m/covered", reveal="blur"), Item("text", "Who?"))}
BOARDS = [
    board([question(), None, question(200)], [auction(100)]),
    board([cat(prices=RANGE, told="after"), question()], [question(kind="for_all")]),
    board([auction(100), cat(prices=RANGE, may_keep=True)], [question(kind="no_risk")]),
    board([cat(prices=RANGE, told="no_question"), cat(0)], [question(kind="stake_all")]),
    board([with_options(**LONG), with_number()], [with_point(kind="for_all", **LONG)]),
    board([with_point(), with_options(kind="for_all")], [with_number(kind="no_risk", **LONG)]),
    board([with_game(), question(**COVERED)], [with_game(kind="for_all")]),
]
FINALS = [
    final("Art", "Birds", "Cars"),
    final("Art", "Birds"),
    final("Art"),
    final("Art", "Birds", price=100, keeps_kind=True, kind="auction", **COVERED),
]
LINE_UPS = [
    *((first, last) for first in BOARDS for last in FINALS),
    *((first, last) for first in FINALS for last in BOARDS[:2]),
    (BOARDS[0], BOARDS[1]),
    (FINALS[1], BOARDS[4], FINALS[2]),
]
SCRIPTS = st.builds(
    place,
    st.sampled_from([Script("Title", ("Author",), rounds) for rounds in LINE_UPS]),
    st.sampled_from([Plan(), Plan(1), Plan(2), Plan(1, ("swap",))]),
    st.integers(0, 99).map(Random),
)
OPTIONS = st.builds(Options, SCRIPTS, SETTINGS)

SEATS = st.integers(0, 6)
PLACES = st.integers(-1, 3)
POINTS = st.sampled_from([500, 1000, 100, 301, 1, 0, -200, a.MAX_SCORE])
TEXTS = st.sampled_from(["Lima", " quito ", "", "B", "−1,5", "0.5,0.5", "Ё" * a.MAX_REPLY_LENGTH])
CLAIMS = st.sampled_from([None, 0.0, 40.5, -1.0, 1e300, float("nan")])
CORRECTIONS = st.one_of(
    st.builds(a.SetScore, SEATS, POINTS),
    st.builds(a.GiveTurn, SEATS),
    st.builds(a.RestoreCell, PLACES, PLACES),
    st.builds(a.Configure, SETTINGS),
    st.builds(a.SpendHint, SEATS),
    st.builds(a.ShowSlide, PLACES),
    st.builds(a.Operate, st.sampled_from(["play", "pause", "replay"])),
    st.sampled_from([a.Withdraw(), a.AddTime(), a.EndRound(), a.JumpToFinal(), a.JumpToResults()]),
    st.sampled_from([a.SkipTheme(), a.SettleTie(), a.ToBoard(), a.ShowStandings()]),
)
ANY_ACTION = st.one_of(
    st.sampled_from([a.Next(), a.DontWait(), a.ShowAnswer(), a.AllIn(), a.Pass(), a.Judge(True)]),
    st.builds(a.OpenCell, PLACES, PLACES),
    st.builds(a.Press, st.integers(0, 60), CLAIMS, CLAIMS),
    st.builds(a.Strike, PLACES),
    *(st.builds(move, SEATS) for move in (a.CallOn, a.GiveCat, a.SwapWith)),
    *(st.builds(move, POINTS) for move in (a.PickPrice, a.Raise, a.Bet)),
    *(st.builds(move, TEXTS) for move in (a.Draft, a.HandIn, a.Choose)),
)
STRAY = st.one_of(
    st.tuples(st.just("host"), CORRECTIONS),
    st.tuples(st.sampled_from(["host", "tv", 1, 2, 3, 9]), ANY_ACTION),
)


def phase(state):
    return type(state.phase)


def check(state):
    """Every point is in the log, or belongs to the question that is still on the stage."""
    changes = state.phase.play.changes if isinstance(state.phase, p.InPlay) else ()
    points = [entry for line in state.log for entry in line.points]
    points += [(change.seat, change.points) for change in changes]
    for player in state.players:
        assert player.score == sum(some for seat, some in points if seat == player.seat)
        assert player.hints >= 0
    if result := GAME.result(state):
        for seat, score in result.scores.items():
            assert score == sum(moment.points.get(seat, 0) for moment in result.log)
    assert GAME.preload(_other_modifiers(state)) == GAME.preload(state)


def offered(state):
    """The moves on the host's screen, short of the corrections, as (role, action)."""
    view = GAME.view(state, "host")
    controls = view["controls"]
    actions = [a.ShowStandings(False)] if state.standings_shown else []
    if state.tiebreak and len(state.played) > 2:
        actions.append(a.JumpToResults())
    actions += [a.Next()] if controls.next else []
    if controls.verdict:
        actions += [a.Judge(True), a.Judge(False)]
    if isinstance(view["stage"], Board) and view["players"].rows:
        cells = (cell for row in view["stage"].rows for cell in row.cells if cell)
        actions += [a.OpenCell(cell.theme, cell.index) for cell in cells if not cell.played]
    actions += [a.CallOn(seat) for seat in controls.may_press]
    for group in controls.groups.groups if controls.groups else ():
        actions += [a.Mark(group.seats[0], group.ruling != "right")]
        actions += [a.Hide(group.seats[0], not group.hidden)]
    if controls.may_settle_tie:
        actions.append(a.SettleTie())
    if controls.dont_wait:
        actions.append(a.DontWait())
    actions += [a.SpendHint(row.seat) for row in view["players"].rows if row.hints]
    asked = controls.prompts
    if controls.proxy_seats:
        asked = [prompts.prompt(state, seat, own=False) for seat in prompts.awaited(state)]
    for_players = [(prompt.seat, move) for prompt in asked for move in _replies(prompt)]
    return for_players + [("host", action) for action in actions]


def likely(state, now):
    """What the screens offer, and what phones send unasked."""
    moves = offered(state)
    if isinstance(state.phase, p.Reading | p.Open):
        opening = state.phase.buzzer.opening
        for seat in state.seats:
            moves += [(seat, a.Press(opening, lit_ms=20.0)), (seat, a.Press(opening, at=now - 30))]
        moves += [("host", a.Next())] * len(moves) if isinstance(state.phase, p.Reading) else []
    if isinstance(state.phase, p.Writing):
        moves += [(seat, a.Draft("Li")) for seat in state.seats]
    if slideshow.current(state).has_clip:
        moves += [("host", a.Operate("pause")), ("host", a.Operate("replay"))]
    if (
        isinstance(state.phase, p.Picking)
        and len(state.seats) > 1
        and not state.score(state.seats[0])
    ):
        moves.append(("host", a.SetScore(state.seats[0], state.score(state.seats[1]))))
    if isinstance(state.phase, p.Lobby | p.Bidding):
        moves += [("host", a.SetScore(seat, 400 * seat)) for seat in state.seats]
    return moves


def _replies(prompt):
    match prompt:
        case prompts.GivePrompt():
            return [a.GiveCat(seat) for seat in prompt.receivers]
        case prompts.PricePrompt():
            return [a.PickPrice(price) for price in prompt.choices]
        case prompts.BidPrompt():
            bounds = (prompt.lowest, prompt.highest)
            return [
                *([a.Pass()] if prompt.best else []),
                *(a.Raise(amount) for amount in bounds if amount is not None),
                *([a.AllIn()] if prompt.all_in is not None else []),
            ]
        case prompts.StrikePrompt():
            return [a.Strike(theme.index) for theme in prompt.themes if not theme.struck]
        case prompts.BetPrompt():
            return [a.Bet(prompt.lowest), a.Bet(prompt.highest)]
        case prompts.SwapPrompt():
            return [a.SwapWith(partner.seat) for partner in prompt.partners]
        case prompts.GamePrompt() if prompt.page:
            return [(a.HandIn if prompt.secret else a.Choose)(text) for text in (WON, LOST)]
        case prompts.ReplyPrompt():
            labels = [option.label for option in prompt.options]
            texts = {"option": labels, "number": ["1535", "7"], "point": ["0.5,0.5", "0,1"]}
            return [(a.HandIn if prompt.secret else a.Choose)(text) for text in texts[prompt.form]]
    return [a.HandIn("Lima")]


def with_other_secrets(state, role):
    """The same game with everything changed that `role` may not know yet."""
    state = _other_modifiers(state)
    if isinstance(state.phase, p.Written):
        slips = tuple(_other_slip(slip, state.phase, role) for slip in state.phase.slips)
        state = replace(state, phase=replace(state.phase, slips=slips))
    if role == "host" or (isinstance(state.phase, p.Results) and state.settings.results_as_sheet):
        return state
    rounds = tuple(_other_round(state, index) for index in range(len(state.script.rounds)))
    script = replace(state.script, rounds=rounds)
    if not isinstance(state.phase, p.Results):
        script = replace(script, title="?", authors=("?",))
    return replace(state, script=script)


def _other_modifiers(state):
    taken = {(one.round, one.theme, one.index) for one in state.script.modifiers}
    free = ((state.round_index, cell.theme, cell.index) for cell in state.unplayed)
    others = (Modifier(*cell, KINDS[sum(cell) % len(KINDS)]) for cell in free if cell not in taken)
    return replace(state, script=replace(state.script, modifiers=(*state.spent, *others)))


def _other_slip(slip, phase, role):
    if slip.seat == role or any(change.seat == slip.seat for change in phase.play.changes):
        return slip
    shown = isinstance(phase, p.Revealing) and phase.shown == slip.seat
    shown |= isinstance(phase, p.Checking) and role == "host"
    return replace(slip, bet=slip.bet and slip.bet + 1, text=slip.text if shown else "?")


def _other_round(state, index):
    in_play = isinstance(state.phase, p.InPlay) and index == state.round_index
    opened = state.phase.play.cell if in_play else None
    if state.tiebreak and isinstance(state.phase, p.InPlay):
        place = state.tiebreak.spare[state.phase.play.cell.theme :][:1]
        opened = next((p.Cell(*cell) for number, *cell in place if number == index), None)
    themes = []
    for row, theme in enumerate(state.script.rounds[index].themes):
        questions = tuple(
            _other_opened(asked, state.phase, state.reel.slide)
            if p.Cell(row, column) == opened
            else _other_unopened(asked, state.settings)
            for column, asked in enumerate(theme.questions)
        )
        themes.append(replace(theme, questions=questions, host_comment="?"))
    return replace(state.script.rounds[index], themes=tuple(themes), host_comment="?")


OTHER_CONTENT = (Item("text", "?"), Item("image", "?"))
UNASKED = {"content": OTHER_CONTENT, "options": (Option("?", OTHER_CONTENT),)}
UNANSWERED = {
    "answer": "?",
    "answer_content": OTHER_CONTENT,
    "comment": "?",
    "target": "0,0",
    "tolerance": 0.9,
}
FOR_THE_HOST = {"accepted": ("?",), "wrong": ("?",), "host_comment": "?"}


def _other_unopened(asked, settings):
    if asked is None or (asked.is_gift and settings.specials != "as_written"):
        return asked
    return Question(asked.price, **UNASKED, **UNANSWERED, **FOR_THE_HOST)


def _other_slides(content, slide):
    """Whatever is not on this slide, be it still to come or for the host to say."""
    up = slides(content)[slide]
    return tuple(
        item if item in up.media or item.value in up.texts else replace(item, value="?")
        for item in content
    )


def _other_opened(asked, phase, slide):
    if isinstance(phase, p.AnswerShown):
        asked = replace(asked, answer_content=_other_slides(asked.answer_content, slide))
    elif isinstance(phase, p.Reading | p.Open | p.Answering | p.Alone | p.Writing | p.Checking):
        if slide + 1 < len(slides(asked.content)):
            asked = replace(asked, options=UNASKED["options"])
        asked = replace(asked, content=_other_slides(asked.content, slide))
    asked = replace(asked, content=(*asked.content, Item("say", "?")), **FOR_THE_HOST)
    if not isinstance(phase, p.AnswerShown):
        asked = replace(asked, **UNANSWERED)
    if isinstance(phase, p.CatOffered | p.CatPricing | p.Bidding | p.Announced | p.Betting):
        asked = replace(asked, **UNASKED, form="number")
    if is_being_read(phase):
        unread = (replace(i, value="?") if i.kind == "text" else i for i in asked.content)
        asked = replace(asked, content=tuple(unread))
    if isinstance(phase, p.CatOffered) and asked.cat.told != "before":
        asked = replace(asked, cat=Cat("?", Prices(7, 7), asked.cat.may_keep, "after"))
    return asked
