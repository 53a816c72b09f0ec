import pytest

from packs.models import Item, Question, Theme
from tests.packs.reading import import_file
from tests.shared import shared_file

MARKUP = '<img src=x onerror="alert(1)"></textarea>'


def test_pack_text_stays_text(admin_client, zoo, birds, owl):
    Theme.objects.update(name=MARKUP, comment=MARKUP)
    Item.objects.update(text=MARKUP)
    Question.objects.update(right=MARKUP)
    type(zoo).objects.update(title=MARKUP)

    for path in ("", f"/themes/{birds.pk}", f"/questions/{owl.pk}", f"/questions/{owl.pk}/preview"):
        page = admin_client.get(f"/editor{path}").text
        assert "<img src=x" not in page
        assert "&lt;img src=x" in page


def test_check_list_links_to_the_faulty_question(admin_client, zoo, owl):
    Question.objects.filter(pk=owl.pk).update(right="")

    page = admin_client.get(f"/editor/packs/{zoo.pk}").text

    link = f'<a href="/editor/questions/{owl.pk}" data-select>One · Birds · 100</a>'
    assert f"{link}: The answer is empty." in " ".join(page.split())


@pytest.mark.parametrize(
    ("comment", "prompt"), [("", "What is in the picture?"), ("Name the bird", "Name the bird")]
)
def test_question_that_is_only_a_picture_gets_a_prompt_on_screen(
    admin_client, owl, comment, prompt
):
    Theme.objects.update(comment=comment)
    owl.items.update(kind="image", text="", url="https://example.com/owl.png")

    assert prompt in admin_client.get(f"/editor/questions/{owl.pk}/preview").text
    assert owl.items.get().text == ""


@pytest.mark.parametrize("name", ["v5-demo.siq", "v4-sparse.siq", "synthetic-odd.siq"])
def test_every_question_of_a_real_pack_has_a_form_and_a_preview(admin_client, name):
    import_file(shared_file(f"siq/{name}"))

    for question in Question.objects.filter(gap=False):
        form = admin_client.get(f"/editor/questions/{question.pk}").text
        assert f'id="question-{question.pk}-right"' in form
        assert 'id="answer"' in admin_client.get(f"/editor/questions/{question.pk}/preview").text


@pytest.mark.parametrize(
    ("kind", "fields"), [("simple", ["kind"]), ("cat", ["kind", "price", "cat_theme"])]
)
def test_final_question_has_a_price_once_its_type_needs_one(admin_client, zoo, kind, fields):
    last = Question.objects.get(theme__round__final=True)
    Question.objects.update(kind=kind)

    page = admin_client.get(f"/editor/questions/{last.pk}").text

    names = ("kind", "price", "cat_theme")
    assert [name for name in names if f'id="question-{last.pk}-{name}"' in page] == fields
