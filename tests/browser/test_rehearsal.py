import json
import wave
from io import BytesIO

from playwright.sync_api import expect

from tests.packs.sample_packs import MP3, package_xml, picture, question_xml, write_siq

AS_VIDEO = """async (address) => {
  const { tryMedia } = await import("/static/js/media_trial.js");
  return tryMedia("video", address);
}"""


def silence():
    output = BytesIO()
    with wave.open(output, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16_000))
    return output.getvalue()


def test_the_browser_finds_media_that_only_looks_right(party, tmp_path):
    files = [
        ("image", "Images/good.png", picture()),
        ("audio", "Audio/good.wav", silence()),
        ("image", "Images/cut.svg", b"<svg "),
        ("audio", "Audio/hollow.mp3", MP3),
    ]
    xml = "".join(
        question_xml(
            f'<item type="{kind}" isRef="True">{path.partition("/")[2]}</item>',
            attributes=f'price="{price}"',
        )
        for price, (kind, path, _content) in enumerate(files, start=1)
    )
    xml += question_xml(f"<item>{'word ' * 400}</item>", attributes='price="5"')
    siq = write_siq(tmp_path, package_xml(xml), {path: content for _kind, path, content in files})
    pk = json.loads(party.server.run("import_pack", siq, "--json").stdout)["id"]
    page = party.sign_in()
    page.goto(f"{party.url}/editor/packs/{pk}")

    page.get_by_role("link", name="Check before the party").click()

    expect(page.get_by_role("heading", name="Some questions would fail")).to_be_visible()
    expect(page.locator("#problems h2")).to_have_text("Questions played: 4")
    expect(page.locator("#problems li")).to_contain_text(
        ["Birds · 4: The file “hollow.mp3” is damaged", "Birds · 5: The question is too long"]
    )
    expect(page.locator("#working")).to_have_text("2")
    failures = page.locator("#trials li:visible")
    expect(failures).to_contain_text(["Birds · 3: cut.svg"])
    sound = page.locator("[data-kind=audio]").first.get_attribute("data-address")
    assert page.evaluate(AS_VIDEO, sound) == "noPicture"
    failures.first.get_by_role("link").click()
    expect(page.locator("[data-inspector]")).to_contain_text("cut.svg")
