import json

from playwright.sync_api import expect

from packs.renditions import storage
from packs.renditions.recipes import Recipe
from tests.media.making import sound
from tests.packs.sample_packs import package_xml, question_xml, write_siq


def test_a_room_waits_for_its_media_and_the_host_may_cancel(party, tmp_path, settings):
    xml = package_xml(question_xml('<item type="audio" isRef="True">a.wma</item>'))
    siq = write_siq(tmp_path, xml, {"Audio/a.wma": sound(tmp_path / "a.wma", "wmav2").read_bytes()})
    pk = json.loads(party.server.run("import_pack", siq, "--json").stdout)["id"]
    settings.MEDIA_ROOT = party.server.data_dir / "media"
    newest = max(settings.MEDIA_ROOT.glob("packs/*.wmv"), key=lambda path: path.stat().st_mtime)
    storage.remove(newest.name)
    host = party.sign_in()
    host.goto(f"{party.url}/host?pack={pk}")
    waiting = host.get_by_role("progressbar", name="Getting the media ready…")

    with storage.turn(storage.lock(Recipe(newest.name, "audio")), lambda: None):
        host.locator(".how-to-play > button.large").click()
        expect(waiting).to_be_visible()
        host.get_by_role("button", name="Cancel").click()
        expect(host.locator(f"[name=pack][value='{pk}']:checked")).to_have_count(1)

        host.locator(".how-to-play > button.large").click()
        expect(waiting).to_be_visible()

    party.phase("Lobby")
