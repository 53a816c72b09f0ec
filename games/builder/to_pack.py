"""A saved game as a pack: its themes as they stand today, at its prices or their packs' own."""

from collections import defaultdict
from collections.abc import Iterable

from django.urls import reverse
from django.utils.translation import get_language, override
from msgspec import Struct

from games.builder import saved_games
from games.models import SavedGame
from packs import draft, validation
from packs.boards import FINAL, round_name
from packs.line_lists import split_lines
from packs.models import Question, Theme
from packs.prices import repriced
from packs.rows_to_draft import lone_themes


class GameAsPack(Struct, frozen=True):
    """`themes` are the rows behind the pack's themes, round by round. Lost ones are left out."""

    pack: draft.Pack
    themes: list[list[Theme]]
    lost: int

    @property
    def theme_ids(self) -> list[int]:
        return [theme.pk for themes in self.themes for theme in themes]

    def question_ids(self) -> dict[draft.Place, int]:
        questions = defaultdict(list)
        rows = Question.objects.filter(theme__in=self.theme_ids)
        for theme_id, pk in rows.values_list("theme", "pk"):
            questions[theme_id].append(pk)
        return {
            (round_index, theme_index, index): pk
            for round_index, themes in enumerate(self.themes)
            for theme_index, theme in enumerate(themes)
            for index, pk in enumerate(questions[theme.pk])
        }

    def links(self, problems: Iterable[validation.Problem]) -> list[tuple[validation.Problem, str]]:
        """Pairs each problem of a question with the page that mends it."""
        ids = self.question_ids()
        return [
            (problem, reverse("editor_question", args=[ids[problem.place]]))
            for problem in problems
            if problem.place
        ]


def to_pack(game: SavedGame, *, own_prices: bool = False) -> GameAsPack:
    slots = saved_games.slots(game)
    rows: dict[int, list[Theme]] = defaultdict(list)
    for place in game.places:
        if (slot := slots.get(place)) and slot.theme and not slot.lost:
            rows[place.round].append(slot.theme)
    every_row = [row for themes in rows.values() for row in themes]
    drafts = lone_themes(every_row)
    language = game.language if game.generated else ""
    with override(language or get_language()):
        names = {number: round_name(number) for number in rows}
    rounds = tuple(
        draft.Round(
            name=names[number],
            final=number == FINAL,
            themes=tuple(
                drafts[row.pk] if own_prices else repriced(drafts[row.pk], number) for row in themes
            ),
        )
        for number, themes in rows.items()
    )
    authors = (name for row in every_row for name in split_lines(row.round.pack.authors))
    info = draft.Info(authors=tuple(dict.fromkeys(authors)))
    pack = draft.Pack(title=str(game), language=language, rounds=rounds, info=info)
    lost = sum(bool(slot.lost) for slot in slots.values())
    return GameAsPack(pack, list(rows.values()), lost)
