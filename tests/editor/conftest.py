import pytest

from packs import draft
from packs.importing import store
from tests.packs.conftest import media_root, stored_files  # noqa: F401


def asked(price, text, answer):
    return draft.Question(price=price, content=(draft.Item(text=text),), right=(answer,))


BIRDS = (
    asked(100, "Who hoots?", "Owl"),
    asked(200, "Who quacks?", "Duck"),
    asked(300, "Кто?", "Ёж"),
)
ZOO = draft.Pack(
    title="Zoo",
    rounds=(
        draft.Round(
            name="One",
            themes=(
                draft.Theme(name="Birds", questions=BIRDS),
                draft.Theme(name="Fish", questions=(asked(150, "Who bites?", "Pike"),)),
            ),
        ),
        draft.Round(name="End", final=True, themes=(draft.Theme(questions=BIRDS[:1]),)),
    ),
)


@pytest.fixture
def zoo(db):
    return store(ZOO)


@pytest.fixture
def birds(zoo):
    return zoo.rounds.first().themes.first()


@pytest.fixture
def owl(birds):
    return birds.questions.first()
