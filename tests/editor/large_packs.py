"""Packs of any size and shape."""

from packs import draft
from packs.importing import store
from packs.models import Question


def store_pack(rounds, themes, questions):
    def question(*place):
        text = draft.Item(text=f"Which question stands at {place}?")
        return draft.Question(price=100 * (place[2] + 1), content=(text,), right=("This one",))

    def theme(board, row):
        cells = tuple(question(board, row, column) for column in range(questions))
        return draft.Theme(name=f"Theme {board + 1}.{row + 1}", questions=cells)

    boards = (tuple(theme(board, row) for row in range(themes)) for board in range(rounds))
    return store(draft.Pack(title="Large", rounds=tuple(draft.Round(themes=one) for one in boards)))


def visit(pack):
    """The ids of a question in the pack's middle round, and of what is around it."""
    index = pack.rounds.count() // 2
    pack_round = pack.rounds.all()[index]
    theme, neighbour = pack_round.themes.all()[1:3]
    question = Question.objects.filter(theme=theme)[2]
    return {
        "pack": pack.pk,
        "round": pack_round.pk,
        "round_index": index,
        "theme": theme.pk,
        "neighbour": neighbour.pk,
        "question": question.pk,
        "item": question.items.get().pk,
    }
