"""What each role may see, built field by field. No part holds the state or a whole question."""

from games.engine.core import WHOLE_SEAT, Hand, Role, View
from games.engine.quiz.state import State
from games.engine.quiz.views import controls, desk, phone, playback, stage, status, unhosted


def view(state: State, role: Role, hand: Hand = WHOLE_SEAT) -> View:
    if state.pilot:
        return unhosted.view(state, role, hand)
    if role == "screen":
        return {
            "stage": stage.stage(state),
            "status": status.status(state),
            "playback": playback.playback(state),
            "scores": status.score_strip(state),
        }
    if role == "host":
        return {
            "stage": stage.stage(state),
            "status": status.status(state),
            "playback": playback.playback(state),
            "controls": controls.controls(state),
            "players": status.scores(state),
            "crib": desk.crib(state),
            "tools": desk.tools(state),
            "settings": desk.HouseRules(state.settings),
        }
    return {"me": phone.me(state, role, hand), "stage": phone.screen(state, role, hand)}
