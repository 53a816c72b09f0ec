import gzip
import shutil
from itertools import chain, islice

import pytest

from packs import models, uploads
from packs.catalogues import fetching
from packs.catalogues.catalogue import Catalogue
from tests.packs.catalogues.asking import download, download_job, finish, search, shown, words
from tests.packs.catalogues.stand_ins import redirect, reply, stand_in, trickle
from tests.packs.sample_packs import package_xml, question_xml, write_siq

# The job has a connection of its own, and sees only what is committed.
pytestmark = pytest.mark.django_db(transaction=True)

XML = package_xml(question_xml())
TOO_LARGE = "The pack is too large. The limit is 1.0\xa0KB; JEOPARDY_MAX_ARCHIVE_BYTES changes it."


@pytest.fixture
def siq(tmp_path):
    return write_siq(tmp_path, XML).read_bytes()


def test_a_pack_comes_in_once_with_the_librarys_language_and_age_limit(host, site, siq):
    key, _file = site.add("Zoo", siq, languageId=1, restrictionIds=[1])
    job = download_job(key)

    state = finish(host, job)

    assert finish(host, job) == state
    pack = models.Pack.objects.get()
    assert (pack.title, pack.language, pack.restriction) == ("Zoo", "ru", "18+")
    play = f"/host?pack={pack.pk}"
    assert f'href="{play}"' in host.get(state["url"]).text
    result = shown(search(host)).find("article")
    assert "You have this pack." in words(result)
    assert result.find(".//a").get("href") == play


def test_the_files_own_language_and_age_limit_stand(host, site, tmp_path):
    xml = XML.replace("<package", '<package language="de" restriction="12+"')
    key, _file = site.add("Zoo", write_siq(tmp_path, xml).read_bytes(), restrictionIds=[1])

    download(host, key)

    assert models.Pack.objects.values_list("language", "restriction").get() == ("de", "12+")


def test_only_a_link_on_the_librarys_own_host_is_taken(host, site, certificate, siq):
    with stand_in(certificate) as other:
        relative, file = site.add("Relative", siq, contentUri=other.url)
        site.packages[0]["directContentUri"] = file
        foreign, _file = site.add("Foreign", contentUri=other.url, directContentUri=other.url)
        moved, file = site.add("Moved")
        site.pages[file] = redirect(other.url)

        assert "url" in download(host, relative)
        assert "which was not followed" in download(host, foreign)["error"]
        assert "which was not followed" in download(host, moved)["error"]
        assert other.asked == []


def test_a_stated_size_is_refused_before_the_download(host, site, settings):
    settings.MAX_ARCHIVE_BYTES = 1024
    key, file = site.add("Zoo", size=1025)
    assert download(host, key) == {"error": TOO_LARGE}

    site.packages[0]["size"] = settings.MAX_ARCHIVE_BYTES = shutil.disk_usage(
        settings.DATA_DIR
    ).total
    assert "disk is full" in download(host, key)["error"]
    assert site.queries(file) == []


def test_a_failed_download_says_why_and_leaves_nothing(host, site, settings, siq):
    settings.MAX_ARCHIVE_BYTES = 1024
    key, file = site.add("Zoo", size=None)

    for answer, message in [
        (reply(b"PK", Content_Length=1025), TOO_LARGE),
        (reply(trickle(bytes(600))), TOO_LARGE),
        (reply(gzip.compress(bytes(2000)), Content_Encoding="gzip"), TOO_LARGE),
        (reply(siq[:50], Content_Length=len(siq)), "broke off"),
        (reply(status=404), "no longer has this"),
        (reply(b"<html>Sign in</html>"), "“Zoo.siq”"),
        (reply(), "“Zoo.siq”"),
    ]:
        site.pages[file] = answer
        assert message in download(host, key)["error"]
    assert not models.Pack.including_partial.exists()


def test_a_download_that_slows_to_a_trickle_ends(host, site, monkeypatch):
    monkeypatch.setattr(fetching, "REPLY_SECONDS", 0.3)
    key, file = site.add("Zoo")
    site.pages[file] = reply(chain([bytes(5_000_000)], trickle()))

    assert "too slow" in download(host, key)["error"]


def test_a_download_that_keeps_coming_outlasts_a_replys_deadline(site, monkeypatch):
    """The loop's clock is moved on, so that nothing depends on the machine's speed."""
    passed = []
    monkeypatch.setattr("asyncio.BaseEventLoop.time", lambda loop: sum(passed))
    monkeypatch.setattr(fetching, "SLOWEST_BYTES_A_SECOND", 1e-3)
    site.pages["/file"] = reply(islice(trickle(), 20))

    with uploads.scratch() as folder:
        file = folder / "file"
        fetching.download(
            Catalogue(site.url), f"{site.url}/file", file, lambda *_: passed.append(15)
        )

        assert file.read_bytes() == b" " * 20


def test_a_download_shows_its_progress_and_can_be_cancelled(host, site):
    key, file = site.add("Zoo")
    site.pages[file] = reply(trickle(bytes(1000)), Content_Length=10_000_000)
    job = download_job(key)

    while not (progress := host.post(job).json()["progress"]):
        pass
    host.delete(job)

    assert 0 < progress < 1
    assert finish(host, job) == {"error": "Cancelled."}
    assert not models.Pack.including_partial.exists()
