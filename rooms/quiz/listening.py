"""With no host, sums up what the screens say of their voices and media, and tells the game.

Any screen can only ask for more time. Less takes the word of them all.
"""

from collections.abc import Mapping

from games.engine.core import Heard, Sound
from rooms.live.connection import Connection
from rooms.protocol import BeatReport
from rooms.quiz.room import QuizRoom


def note(room: QuizRoom, connection: Connection, report: BeatReport) -> None:
    connection.beat = report
    # A crowd's room gathers such messages into batches, and draws only their senders.
    if (role := room.role_of(connection)) is not None:
        room.outbox.roles.add(role)


def follow(room: QuizRoom, wall: int) -> None:
    match = room.match
    beat = match.game.beat(match.state) if match.running else None
    if beat is None:
        return
    heard, told = _sum_up(room, beat, wall), room.memory.heard
    if heard != (told if told and told.beat == beat else Heard(beat)):
        room.memory.heard = heard
        room.play(heard, room.sender(None, wall))


def _sum_up(room: QuizRoom, beat: int, wall: int) -> Heard:
    unheard = BeatReport(beat)
    reports = {
        screen: screen.beat if screen.beat and screen.beat.beat == beat else unheard
        for screen in room.connections
        if not screen.is_quiet(wall) and _shows_stage(room, screen, beat)
    }
    loading = any(report.loading for report in reports.values())
    sounds = {screen: report.sound for screen, report in reports.items()}
    return Heard(beat, loading, _sound(room, sounds))


def _shows_stage(room: QuizRoom, screen: Connection, beat: int) -> bool:
    """The opener's screen reports only while it has the sound."""
    if screen.screen == "host":
        return screen.beat is not None and screen.beat.beat == beat
    return screen.screen == "tv" or room.is_remote(screen)


def _sound(room: QuizRoom, sounds: Mapping[Connection, Sound]) -> Sound:
    playing = [screen for screen, sound in sounds.items() if sound == "playing"]
    if not playing:
        return "ended" if set(sounds.values()) == {"ended"} else "silent"
    tvs = [screen for screen in sounds if screen.screen == "tv"]
    if leaders := [screen for screen in sounds if screen.is_hosts] or tvs[:1]:
        return "playing" if any(screen in playing for screen in leaders) else "lagging"
    # By people, so that more tabs are no more votes.
    everyone, most = ({room.person_of(one) for one in group} for group in (sounds, playing))
    return "playing" if 2 * len(most) > len(everyone) else "lagging"
