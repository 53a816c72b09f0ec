import json

import pytest
from django.core.management import CommandError, call_command

from packs import models
from tests.packs.sample_packs import package_xml, question_xml, write_siq

# The import runs in a worker, which sees only what is committed.
pytestmark = pytest.mark.django_db(transaction=True)


def test_json_is_the_only_output(tmp_path, capsys):
    xml = package_xml(question_xml() + '<question price="-1"/>' + question_xml(items=""))

    call_command("import_pack", write_siq(tmp_path, xml), "--json")

    assert json.loads(capsys.readouterr().out) == {
        "id": models.Pack.objects.get().pk,
        "ids": [models.Pack.objects.get().pk],
        "title": "Zoo",
        "rounds": 1,
        "themes": 1,
        "questions": 2,
        "playable": False,
        "notes": ["One · Birds · 100: The question is empty."],
    }


def test_the_host_is_told_what_came_in(tmp_path, capsys):
    call_command("import_pack", write_siq(tmp_path, package_xml(question_xml())))

    pack = models.Pack.objects.get()
    assert capsys.readouterr().out == f"Imported “Zoo” as pack {pack.pk}, with 1 question.\n"


def test_a_refusal_is_a_command_error(tmp_path):
    with pytest.raises(CommandError, match=r"no content\.xml"):
        call_command("import_pack", write_siq(tmp_path, None))


def test_columns_can_be_named(tmp_path):
    path = tmp_path / "years.csv"
    path.write_text("When,What\n1969,Moon\n1957,Sputnik")

    with pytest.raises(CommandError, match=r"not clear which column .* or use --columns"):
        call_command("import_pack", path)
    call_command("import_pack", path, "--columns", "heading:answer,question")

    assert [row.right for row in models.Question.objects.all()] == ["1969", "1957"]
