import pytest

from tests.history import crowd
from tests.history.evenings import visit

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("games", [1, 10_000])
def test_the_number_of_queries_is_fixed(client, django_assert_num_queries, games):
    crowd.fill(games, crowd.long_log(crowd.PLAYERS, questions=2))

    with django_assert_num_queries(8):
        assert f"{games} game" in visit(client)
    with django_assert_num_queries(5):
        assert visit(client, "/history/games/0").count("data-line") == 6
    with django_assert_num_queries(6):
        assert f"in {games} game" in visit(client, "/history/person", name=crowd.REGULAR)
