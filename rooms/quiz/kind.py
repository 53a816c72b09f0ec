from rooms.live.room import RoomKind
from rooms.quiz import absence, commands, door, evening_parts, listening, parts
from rooms.quiz.room import QuizMemory, QuizRoom


def follow(room: QuizRoom, wall: int) -> bool:
    room.memory.guide_shown &= not room.match.underway
    if (interval := room.memory.interval) and not (
        room.match.in_lobby if interval.in_lobby else room.match.paused
    ):
        room.memory.interval = None
    door.drop_lapsed_requests(room)
    absence.follow(room, wall)
    listening.follow(room, wall)
    return False


QUIZ_ROOM = RoomKind(
    memory=QuizMemory,
    obey=commands.obey,
    before_deadlines=absence.before_deadlines,
    follow=follow,
    due_at=absence.due_at,
    view=parts.screen_view,
    tv_view=parts.tv_view,
    stream_view=evening_parts.stream_view,
    phones_show_room=False,
    # They only draw lots.
    bots_use_workers=False,
)
