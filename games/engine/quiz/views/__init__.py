"""What each role may see, built field by field. No part holds the state or a whole question."""

from games.engine.core import WHOLE_SEAT, Member, Role, Seat, View
from games.engine.quiz.state import State
from games.engine.quiz.views import controls, desk, phone, playback, stage, status, unhosted


def view(state: State, role: Role, member: Member = WHOLE_SEAT) -> View:
    if state.pilot:
        return unhosted.view(state, role, member)
    if isinstance(role, Seat):
        return {"me": phone.me(state, role, member), "stage": phone.screen(state, role, member)}
    shown = {
        "stage": stage.stage(state),
        "status": status.status(state),
        "playback": playback.playback(state),
    }
    if role == "tv":
        return {**shown, "scores": status.scores(state, marks_the_race=True)}
    return {
        **shown,
        "controls": controls.controls(state),
        "players": status.scores(state),
        "crib": desk.crib(state),
        "tools": desk.tools(state),
        "settings": desk.HouseRules(state.settings),
    }
