"""A prompt for a chatbot, and its reply as themes. The host carries both across by hand."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import get_language, gettext_lazy, override
from django.utils.translation import gettext as _
from msgspec.structs import replace

from packs import draft
from packs.boards import PRICE_STEP, USUAL_QUESTIONS
from packs.editing import adding, pasting
from packs.models import Round, Theme

MOST_THEMES = 10
AUDIENCES = {
    "children": gettext_lazy("Children of 7 to 11"),
    "family": gettext_lazy("A family, with children and grandparents"),
    "grown_up": gettext_lazy("Grown-up friends"),
    "experts": gettext_lazy("People who know the subject well"),
}
CODE_BLOCK = re.compile(r"^ *```.*\n((?:.*\n)*?) *```", re.MULTILINE)
# What a chatbot writes where it was asked to leave a part empty.
FILLERS = {"", "none", "n/a", "empty", "нет", "пусто"}


class PromptForm(forms.Form):
    subject = forms.CharField(
        label=gettext_lazy("What about?"),
        max_length=300,
        required=False,
        widget=forms.TextInput({"placeholder": gettext_lazy("Space, the 1990s, our town…")}),
    )
    audience = forms.ChoiceField(
        label=gettext_lazy("Who plays"), choices=AUDIENCES, initial="grown_up"
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language of the questions"),
        choices=settings.LANGUAGES,
        initial=get_language,
    )
    themes = forms.TypedChoiceField(
        label=gettext_lazy("How many themes"),
        choices=[(count, count) for count in range(1, MOST_THEMES + 1)],
        coerce=int,
        initial=5,
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for field in self.fields.values():
            field.widget.attrs["class"] = "field"

    def prompt(self, open_round: Round | None) -> str:
        """In the questions' language, which a chatbot then keeps to. A new pack gets a final."""
        initial = {name: self[name].initial for name in self.fields}
        asked = initial | (self.cleaned_data if self.is_bound and self.is_valid() else {})
        step = PRICE_STEP * (adding.round_number(open_round) if open_round else 1)
        with override(asked["language"]):
            details = {
                "subject": asked["subject"] or _("general knowledge"),
                "audience": AUDIENCES[asked["audience"]],
                "themes": asked["themes"],
                "prices": ", ".join(str(step * (n + 1)) for n in range(USUAL_QUESTIONS)),
                "price": step,
            }
            parts = [_wanted() % details, _rules(), _layout() % details]
            return "\n\n".join(parts if open_round else [*parts, _final()])


def _wanted() -> str:
    return _(
        "Write questions for a Jeopardy-style party quiz, in English.\n"
        "Subject: %(subject)s\n"
        "Players: %(audience)s\n"
        "Number of themes: %(themes)s"
    )


def _rules() -> str:
    return _(
        "Give each theme its own angle, a short witty title and five questions, from easy to hard. "
        "Use only facts that you are sure of and that will not go out of date. "
        "A question is at most 25 words, has exactly one right answer of a few words, "
        "and does not give that answer away. No yes-or-no questions, options or pictures."
    )


def _layout() -> str:
    return _(
        "Reply with one code block and nothing else. Write a line for each theme's title, and a "
        "line for each question, at the prices %(prices)s. Leave the last part empty if there is "
        "no other way to say the answer.\n"
        "Theme: title\n"
        "%(price)s | question | answer | other accepted answers, with ; between them"
    )


def _final() -> str:
    return _(
        "End with the line “Final”, and under it three more themes, written in the same way, "
        "with one hard question each, at the price 0."
    )


def read(reply: str, prompt: str, open_round: Round | None) -> pasting.Reading:
    """What a chatbot says around its code block is chatter."""
    if prompt.partition("\n")[0] in reply:
        raise draft.Refused(
            _("This is the prompt. Give it to a chatbot, and paste its reply here.")
        )
    text = "\n".join(CODE_BLOCK.findall(reply.replace("\r\n", "\n"))) or reply
    rounds, notes = pasting.read(text, open_round)
    return draft.map_questions(draft.Pack(rounds=(*rounds,)), _without_fillers).rounds, notes


def _without_fillers(question: draft.Question) -> draft.Question:
    is_filler = ";".join(question.right[1:]).casefold().strip("()[].-–— ") in FILLERS
    return replace(question, right=question.right[:1]) if is_filler else question


@transaction.atomic
def add(form: PromptForm, open_round: Round | None, rounds: Sequence[draft.Round]) -> Theme:
    """Gives the first of the new themes, which are all unchecked."""
    if open_round is None:
        pack = adding.new_pack()
        pack.title, pack.language = form.cleaned_data["subject"], form.cleaned_data["language"]
        pack.save()
        open_round = pack.rounds.get()
    unchecked = [
        replace(one, themes=tuple(replace(theme, unchecked=True) for theme in one.themes))
        for one in rounds
    ]
    return pasting.add(open_round, unchecked)


def mark_read(theme: Theme) -> Theme:
    """Gives the pack's next theme to read, or this one if it was the last."""
    Theme.objects.filter(pk=theme.pk).update(unchecked=False)
    return unchecked_themes(theme.round.pack_id).first() or theme


def unchecked_themes(pack_id: int) -> QuerySet[Theme]:
    themes = Theme.objects.filter(round__pack=pack_id, unchecked=True)
    return themes.order_by("round__position", "position")
