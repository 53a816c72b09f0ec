from zipfile import ZipFile

from playwright.sync_api import expect

from tests.packs.sample_packs import MP3, package_xml, question_xml, write_siq
from tests.packs.uploading import FAULTY_CSV

SOUND = '<item>Who?</item><item type="audio" isRef="True">owl.mp3</item>'


def import_page(party):
    page = party.host or party.sign_in()
    page.goto(f"{party.url}/editor/import")
    return page


def test_packs_come_in_and_go_out_again(party, tmp_path):
    sheet = tmp_path / "Birds.csv"
    sheet.write_text(FAULTY_CSV)
    page = import_page(party)
    page.locator("#file").set_input_files(sheet)
    expect(page.locator("#faults")).to_contain_text("Row 3")
    expect(page.locator(".preview-board")).to_contain_text("Who <q>hoots</q>?")
    page.get_by_role("button", name="Save the pack").click()
    expect(page.locator("h1")).to_have_text("Import report")
    expect(page.locator("h2").first).to_have_text("Birds")

    sound = MP3 + bytes(range(256)) * 10_000
    siq = write_siq(tmp_path, package_xml(question_xml(SOUND)), {"Audio/owl.mp3": sound}, 0)
    import_page(party).locator("#file").set_input_files(siq)
    # While its sound is converted the report shows a bar, and then loads itself again.
    expect(page.get_by_text("The pack is ready to play.")).to_be_visible()
    expect(page.locator("#preparing")).to_have_count(0)

    page.goto(page.url.replace("/report", "/export"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download .siq").click()
    assert download.value.suggested_filename == "Zoo.siq"
    with ZipFile(download.value.path()) as archive:
        assert sound in map(archive.read, archive.namelist())


def test_the_host_says_what_the_columns_hold(party):
    page = import_page(party)
    page.locator("#pasted").fill("When,What,Where\n1969,Apollo,Space\n1957,Sputnik,Space")
    page.get_by_role("button", name="Show a preview").click()

    page.get_by_label("The first row holds headings").check()
    page.get_by_label("Where").select_option(label="Answer")
    page.get_by_label("When").select_option(label="Answer")
    expect(page.get_by_label("Where")).to_have_value("")
    page.get_by_label("What").select_option(label="Question")
    page.get_by_label("Where").select_option(label="Theme")
    expect(page.locator(".preview-board")).to_have_text(
        "Space 100 Apollo 1969 200 Sputnik 1957", use_inner_text=True
    )
    expect(page.get_by_label("Where")).to_be_focused()
    page.get_by_role("button", name="Save the pack").click()

    expect(page.get_by_text("The pack is ready to play.")).to_be_visible()


def test_after_a_refusal_pasted_text_gets_through_a_lost_slice(party):
    page = import_page(party)
    broken = {"name": "zoo.siq", "mimeType": "application/zip", "buffer": b"not an archive"}
    page.locator("#file").set_input_files(broken)
    expect(page.get_by_role("alert")).to_contain_text("zoo.siq")

    page.route("**/editor/uploads/*offset=0", lambda route: route.abort(), times=1)
    page.locator("#pasted").fill("Theme: Fish\n100 | Who has whiskers? | Catfish")
    page.get_by_role("button", name="Show a preview").click()
    expect(page.locator(".preview-board")).to_contain_text("Catfish")
    expect(page.get_by_role("alert")).to_be_hidden()

    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#pasted")).to_have_value("Theme: Fish\n100 | Who has whiskers? | Catfish")
    assert "ERR_FAILED" in party.errors.pop()
