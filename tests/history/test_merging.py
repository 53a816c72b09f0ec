import pytest

from history.models import Merge
from tests.history.evenings import people, play, visit

PAGE = "/host/history/names"
APART = ["Анюта 1 1 900", "Анна 1 1 500", "Аня 1 1 100", "Боря 0 1 0"]


@pytest.fixture(autouse=True)
def three_evenings(db):
    play("Friday", Аня=100, Боря=0)
    play("Saturday", Анюта=900)
    play("Sunday", Анна=500)


def merge(client, name, into):
    return client.post(PAGE, {"name": name, "into": into})


def separate(client, name):
    return client.post(f"{PAGE}/{Merge.objects.get(name=name).pk}/separate")


def test_merged_names_are_one_person_under_the_name_kept(host):
    assert merge(host, "Анюта", "Аня").url == PAGE

    assert people(visit(host)) == ["Аня 2 2 900", "Анна 1 1 500", "Боря 0 1 0"]
    assert "Also played as Анюта" in visit(host, "/history/person", name="Анюта")


def test_a_merge_holds_for_later_evenings_and_rewritten_records(host):
    merge(host, "Анюта", "Аня")

    play("Saturday", Анюта=950)
    play("Monday", АНЮТА=10)

    assert people(visit(host))[0] == "Аня 3 3 950"


def test_merged_names_that_later_meet_in_a_game_count_it_once(host):
    merge(host, "Анюта", "Аня")

    play("Monday", Аня=1000, Анюта=1000)

    assert people(visit(host))[0] == "Аня 3 3 1000"


def test_separating_takes_back_that_merge_and_no_other(host):
    merge(host, "Анюта", "Аня")
    merge(host, "Аня", "Анна")
    assert people(visit(host)) == ["Анна 3 3 900", "Боря 0 1 0"]

    separate(host, "Аня")
    assert people(visit(host)) == ["Аня 2 2 900", "Анна 1 1 500", "Боря 0 1 0"]

    separate(host, "Анюта")
    assert people(visit(host)) == APART
    assert host.post(f"{PAGE}/999/separate").url == PAGE


@pytest.mark.parametrize(
    ("name", "into", "reason"),
    [
        ("Аня", "Боря", "Аня and Боря played in the same game on "),
        ("Аня", "АНЯ", "one person already"),
        ("Аня", "Nobody", "Choose two names"),
        ("", "", "Choose two names"),
    ],
)
def test_an_impossible_merge_is_refused_with_its_reason(host, name, into, reason):
    response = merge(host, name, into)

    assert response.status_code == 400
    assert reason in response.text
    assert people(visit(host)) == APART


def test_a_merge_cannot_be_turned_into_a_loop(host):
    merge(host, "Анюта", "Аня")

    assert "one person already" in merge(host, "Аня", "Анюта").text


def test_a_guest_neither_merges_nor_separates(client, host):
    merge(host, "Анюта", "Аня")

    assert merge(client, "Анна", "Аня").status_code == 403
    assert separate(client, "Анюта").status_code == 403
    assert [str(merged) for merged in Merge.objects.all()] == ["Анюта → Аня"]
