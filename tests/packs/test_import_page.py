import json

import pytest

from packs import models
from packs.rows_to_draft import to_draft
from tests.packs.sample_packs import image_xml, package_xml, picture, question_xml, write_siq
from tests.packs.uploading import FAULTY_CSV, announce, bring_in, send

# The worker has a connection of its own, and sees only what is committed.
pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def host(admin_client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    admin_client.defaults["HTTP_HOST"] = "localhost"
    yield admin_client
    assert list(tmp_path.glob("uploads/*")) == []


@pytest.fixture
def siq(tmp_path):
    questions = question_xml(image_xml("owl.png")) + question_xml(image_xml("lost.png"))
    return write_siq(tmp_path, package_xml(questions), {"Images/owl.png": picture()}).read_bytes()


def test_a_siq_goes_straight_to_its_report(host, siq, stored_files):
    state = bring_in(host, send(host, "zoo.siq", siq))

    pack = models.Pack.objects.get()
    assert state == {"url": f"/editor/packs/{pack.pk}/report"}
    assert [path.read_bytes() for path in stored_files()] == [picture()]
    page = host.get(state["url"]).text
    assert "zoo.siq" in page
    assert "The file “lost.png” is missing." in page
    assert f'href="/editor/questions/{models.Question.objects.last().pk}"' in page
    assert f'href="/host?pack={pack.pk}"' in page


def test_a_request_sent_twice_imports_once(host, siq):
    upload_id = send(host, "zoo.siq", siq)
    host.post(f"/editor/import/{upload_id}")

    assert bring_in(host, upload_id) == bring_in(host, upload_id, confirmed="yes")
    assert models.Pack.objects.count() == 1


def test_a_sheet_is_saved_only_after_its_preview(host):
    upload_id = send(host, "Birds.csv", FAULTY_CSV.encode())

    preview = bring_in(host, upload_id)["preview"]

    assert "Row 3" in preview
    assert "Who &lt;q&gt;hoots&lt;/q&gt;?" in preview
    assert models.Pack.including_partial.count() == 0

    assert "url" in bring_in(host, upload_id, confirmed="yes")
    pack = to_draft(models.Pack.objects.get())
    assert (pack.title, pack.rounds[0].themes[0].questions[0].right) == ("Birds", ("Owl",))


def test_an_unknown_layout_comes_in_once_the_host_has_named_its_columns(host):
    upload_id = send(host, "years.csv", b"Moon,1969\nSputnik,1957")

    asking = bring_in(host, upload_id)["preview"]
    shown = bring_in(host, upload_id, columns=["question,answer"])["preview"]
    bring_in(host, upload_id, columns=["question,answer"], confirmed="yes")

    assert "Choose below what each column holds" in asking
    assert ('id="confirm"' in asking, 'id="confirm"' in shown) == (False, True)
    assert [row.right for row in models.Question.objects.all()] == ["1969", "1957"]


def test_a_long_preview_counts_what_it_does_not_show(host):
    rows = "".join(f"Theme {number},100,Who?,Owl\n" for number in range(70))
    upload_id = send(host, "b.csv", f"theme,price,question,answer\n{rows}".encode())

    assert "And 10 more questions" in bring_in(host, upload_id)["preview"]
    host.delete(f"/editor/uploads/{upload_id}")


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_template_imports_as_a_playable_pack(host, extension):
    template = host.get(f"/editor/template.{extension}")
    upload_id = send(host, f"mine.{extension}", template.content)

    assert 'id="faults"' not in bring_in(host, upload_id)["preview"]
    report = host.get(bring_in(host, upload_id, confirmed="yes")["url"])
    assert "The pack is ready to play." in report.text


def test_every_pack_of_one_file_is_linked(host):
    question = {"price": 100, "type": "normal", "text": "Who?", "answer": "Owl"}
    rounds = [{"title": "One", "themes": [{"title": "Birds", "questions": [question]}]}]
    packs = json.dumps([{"title": name, "rounds": rounds} for name in ("First", "Second")]).encode()

    page = host.get(bring_in(host, send(host, "two.json", packs))["url"]).text

    second = models.Pack.objects.get(title="Second")
    assert f'<a href="/editor/packs/{second.pk}/report">Second</a>' in page


def test_a_refusal_is_in_the_hosts_language_and_leaves_nothing(host, siq, settings, stored_files):
    settings.MAX_QUESTIONS = 1
    host.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru"

    state = bring_in(host, send(host, "zoo.siq", siq))

    assert "вопросов" in state["error"]
    assert (models.Pack.including_partial.count(), stored_files()) == (0, [])


def test_half_an_upload_is_not_imported(host):
    upload = announce(host, "zoo.siq", 10, "pack")

    assert "did not arrive whole" in bring_in(host, upload["id"])["error"]
    assert "no longer on the server" in host.get(f"/editor/import/{upload['id']}").json()["error"]
