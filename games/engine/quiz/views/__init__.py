"""What each role may see, built field by field. No part holds the state or a whole question."""

from games.engine.core import WHOLE_SEAT, Member, Role, Seat, View
from games.engine.quiz.state import State
from games.engine.quiz.views import (
    controls,
    desk,
    leaders,
    mood,
    phone,
    playback,
    spotlight,
    stage,
    status,
    unhosted,
)


def view(state: State, role: Role, member: Member = WHOLE_SEAT) -> View:
    parts = unhosted.view(state, role, member) if state.pilot else _hosted(state, role, member)
    if isinstance(role, Seat):
        rank = leaders.rank(state, role, idle=isinstance(parts["stage"], phone.Idle))
        return {**parts, "rank": rank, "guess": phone.guess(state, role, member)}
    shown = {**parts, "mood": mood.mood(state)}
    return {**shown, "spotlight": spotlight.spotlight(state)} if role == "tv" else shown


def _hosted(state: State, role: Role, member: Member) -> View:
    timer = status.countdown(state)
    if isinstance(role, Seat):
        own = phone.screen(state, role, member)
        return {"me": phone.me(state, role, member), "stage": own, "timer": timer}
    shown = {"status": status.status(state), "playback": playback.playback(state), "timer": timer}
    if role == "tv":
        return {"stage": stage.tv_stage(state), **shown, "scores": status.strip(state)}
    return {
        "stage": stage.hosts_stage(state),
        **shown,
        "controls": controls.controls(state),
        "players": status.players(state),
        "crib": desk.crib(state),
        "tools": desk.tools(state),
        "settings": desk.HouseRules(state.settings),
    }
