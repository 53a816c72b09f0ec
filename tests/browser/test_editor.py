import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

PASTED = (
    "Theme: Capitals\n100 | Of France? | Paris\n200 | Of Peru? | Lima\n300 | Of Chad? | N'Djamena"
)

HAND_OVER_FILE = """(target, [kind, data]) => {
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "photo.jpg"));
    const common = { bubbles: true, cancelable: true };
    target.dispatchEvent(kind === "drop"
        ? new DragEvent("drop", { ...common, dataTransfer: files })
        : new ClipboardEvent("paste", { ...common, clipboardData: files }));
}"""

HOLD_REQUESTS = """() => {
    const [send, gate] = [fetch, new Promise((open) => (window.release = open))];
    window.fetch = (...request) => gate.then(() => send(...request));
}"""


def sideways_photo():
    exif = Image.Exif()
    exif[0x0112] = 6
    file = io.BytesIO()
    Image.new("RGB", (400, 300), "teal").save(file, "JPEG", exif=exif)
    return base64.b64encode(file.getvalue()).decode()


def saved(page):
    expect(page.locator(".when-saved")).to_be_visible()


def paste_theme(page):
    page.get_by_text("Paste a theme").click()
    page.locator("#pasted").fill(PASTED)
    page.get_by_text("Add to the round").click()
    expect(page.locator(".theme-tile").last).to_have_text("Capitals")
    saved(page)


def open_tile(page, text):
    tile = page.locator(".tile", has_text=text)
    tile.click()
    expect(tile).to_have_attribute("aria-current", "true")


@pytest.fixture
def editor(party):
    page = party.sign_in()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"{party.url}/editor")
    page.get_by_text("New pack").click()
    expect(page.locator(".tiles .tile")).to_have_count(5)
    # The tiles are there before the scripts that take a dropped file.
    page.wait_for_load_state()
    saved(page)
    return page


def test_pack_built_from_nothing_opens_a_room(party, editor):
    editor.get_by_label("Title").fill("Home-made")
    paste_theme(editor)
    expect(editor.locator("h1")).to_have_text("Home-made")

    editor.get_by_label("Add a question").click()
    expect(editor.locator("#blanks")).to_contain_text("1 cell is still blank")
    editor.locator("#content").evaluate(HAND_OVER_FILE, ["drop", sideways_photo()])
    expect(editor.locator("#content img")).to_have_js_property("naturalWidth", 300)
    editor.locator("#answer [name=right]").fill("Teal")
    editor.locator("#answer [name=right]").evaluate(HAND_OVER_FILE, ["paste", sideways_photo()])
    expect(editor.locator("#answer img")).to_be_visible()
    expect(editor.locator("#check")).to_contain_text("ready to play")
    preview = editor.frame_locator("#preview")
    expect(preview.locator("#question")).to_contain_text("What is in the picture?")
    expect(preview.locator("#answer")).to_contain_text("Teal")

    editor.get_by_role("link", name="Play", exact=True).click()
    editor.get_by_text("Open the room").click()
    party.phase("Lobby")
    party.code = editor.url.rsplit("/", 1)[1]
    party.join("Anna")
    party.switch_on_tv()
    party.start()
    party.open_cell(0, 3)
    expect(party.tv.locator("#question img")).to_have_js_property("naturalHeight", 400)
    expect(editor.locator("#controls .key-answer")).to_have_text("Teal")


@pytest.mark.parametrize(("choice", "kept"), [("mine", "Second"), ("theirs", "First")])
def test_second_tab_has_to_choose_before_it_overwrites_the_first(editor, choice, kept):
    second = editor.context.new_page()
    second.goto(editor.url)
    editor.get_by_label("Title").fill("First")
    expect(editor.locator("h1")).to_have_text("First")

    second.get_by_label("Title").fill("Second")

    expect(second.locator(".theirs")).to_have_text("First")
    expect(second.locator(".when-unsaved")).to_be_visible()
    second.locator(f"#notices [data-choice={choice}]").click()
    saved(second)
    editor.reload()
    expect(editor.get_by_label("Title")).to_have_value(kept)


def test_typing_waits_for_a_server_that_is_away(party, editor):
    editor.route("**/save", lambda route: route.abort())
    editor.get_by_label("Title").fill("Patient")
    expect(editor.locator(".when-unsaved")).to_be_visible()

    editor.unroute("**/save")

    expect(editor.locator("h1")).to_have_text("Patient")
    saved(editor)
    party.errors[:] = [error for error in party.errors if "ERR_FAILED" not in error]


def test_questions_and_themes_reorder_by_keys_and_by_drag(editor):
    paste_theme(editor)
    excerpts = editor.locator(".theme-row", has_text="Capitals").locator(".excerpt")

    editor.locator(".tile", has_text="France").press("Alt+ArrowRight")
    expect(excerpts).to_have_text(["Of Peru?", "Of France?", "Of Chad?"])
    expect(editor.locator(".tile", has_text="France")).to_be_focused()
    expect(editor.locator(".tile", has_text="France")).to_contain_text("200")

    chad, peru = (editor.locator(".tile", has_text=land) for land in ("Chad", "Peru"))
    chad.drag_to(peru, target_position={"x": 8, "y": 40})
    expect(chad).to_contain_text("100")

    editor.get_by_text("+ Theme").click()
    expect(editor.locator(".theme-tile")).to_have_count(2)
    editor.locator(".theme-tile").last.press("Alt+ArrowUp")
    expect(editor.locator(".theme-tile")).to_have_text(["Unnamed theme", "Capitals"])
    editor.reload()
    expect(excerpts).to_have_text(["Of Chad?", "Of Peru?", "Of France?"])


def test_form_follows_the_type_of_question_and_of_answer(editor):
    paste_theme(editor)
    open_tile(editor, "France")

    editor.get_by_label("Type", exact=True).select_option("cat")
    editor.get_by_label("Cat's theme").fill("Cheese")
    editor.get_by_label("Form of the answer").select_option("select")
    for count, city in enumerate(("Lyon", "Paris"), 1):
        editor.locator("#add-option").click()
        expect(editor.locator(".option")).to_have_count(count)
        editor.locator(".option textarea").last.fill(city)
    editor.get_by_label("The right option").select_option("B")

    preview = editor.frame_locator("#preview")
    expect(preview.locator("#question header")).to_contain_text("Cheese")
    expect(preview.locator("#answer")).to_contain_text("B: Paris")


def test_copy_is_deleted_and_brought_back(party, editor):
    editor.get_by_label("Title").fill("Original")
    editor.get_by_role("link", name="Question packs").click()
    entry = editor.locator("#shelf article", has_text="Original")
    entry.get_by_text("Duplicate").click()
    expect(editor.locator("h1")).to_have_text("Original (copy)")

    editor.goto(f"{party.url}/editor")
    editor.get_by_role("searchbox").fill("Original (copy)")
    expect(editor.locator("#shelf article")).to_have_count(1)
    entry.get_by_text("Delete").click()
    expect(entry).to_have_count(1)
    editor.get_by_role("status").get_by_text("Bring it back").click()

    expect(entry).to_have_count(2)


def test_typing_straight_after_moving_on_lands_in_the_next_question(editor):
    editor.locator(".tiles .tile").first.click()
    editor.locator("#answer [name=right]").fill("Paris")
    editor.evaluate(HOLD_REQUESTS)
    editor.locator("#answer [name=right]").press("!")

    editor.keyboard.press("Control+Enter")
    editor.keyboard.type("Second question")
    editor.evaluate("release()")

    expect(editor.locator(".excerpt").nth(1)).to_have_text("Second question")
    editor.go_back()
    expect(editor.locator("#answer [name=right]")).to_have_value("Paris!")


def test_back_button_stays_on_a_field_that_is_not_saved(editor):
    paste_theme(editor)
    open_tile(editor, "France")
    open_tile(editor, "Peru")
    peru = editor.url
    editor.get_by_label("Price").fill("")
    expect(editor.locator(".when-unsaved")).to_be_visible()

    editor.evaluate("history.back(); new Promise((back) => addEventListener('popstate', back))")

    expect(editor).to_have_url(peru)
    editor.get_by_label("Price").fill("250")
    expect(editor.locator(".tile", has_text="Peru")).to_contain_text("250")


def test_file_dropped_on_a_tile_goes_to_that_question(editor):
    paste_theme(editor)
    open_tile(editor, "France")
    peru = editor.locator(".tile", has_text="Peru")

    peru.evaluate(HAND_OVER_FILE, ["drop", sideways_photo()])

    expect(peru).to_contain_text("[Picture]")
    expect(editor.locator("#content img")).to_have_count(0)


def test_text_for_a_theme_waits_while_the_host_looks_elsewhere(editor):
    editor.get_by_text("Paste a theme").click()
    editor.locator("#pasted").fill(PASTED)
    open_tile(editor, "100")

    editor.go_back()

    expect(editor.locator("#pasted")).to_have_value(PASTED)
