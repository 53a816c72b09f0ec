from rooms.live.room import RoomKind
from rooms.tables import commands, log, parts, upkeep
from rooms.tables.room import TableMemory

TABLE_ROOM = RoomKind(
    memory=TableMemory,
    obey=commands.obey,
    after_step=log.with_step,
    before_deadlines=upkeep.before_deadlines,
    follow=upkeep.follow,
    due_at=upkeep.due_at,
    view=parts.screen_view,
    phones_show_room=True,
    # A long search there holds up no room.
    bots_use_workers=True,
)
