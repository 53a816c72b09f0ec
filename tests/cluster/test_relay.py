"""What a line does when the channel layer loses or repeats a message."""

from rooms.cluster.relay import Relay


class Listener(Relay):
    def __init__(self):
        super().__init__(None, "line", "here", "there")
        self.heard = []

    async def take(self, kind, *fields):
        self.heard.append(kind)

    async def drop_screens(self):
        self.heard.append("dropped")


async def deliver(*numbers):
    relay = Listener()
    for number in numbers:
        await relay.receive({"n": number, "items": [[number]]})
    return relay.heard


async def test_a_repeated_message_counts_once():
    assert await deliver(0, 1, 1, 0, 2) == [0, 1, 2]


async def test_a_lost_message_breaks_the_line_for_good():
    assert await deliver(0, 2, 1, 3) == [0, "dropped"]
