import runpy

import pytest

from jeopardy import logs, settings
from jeopardy.environment import BadSetting
from rooms.telegram.init_data import Invalid, Stale, verify
from tests.telegram.fake import PUBLIC_URL, TOKEN, signed

# From aiogram's tests/test_utils/test_web_app.py (MIT).
VECTOR = (
    "auth_date=1650385342&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
    "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
)
OPENED_AT = 1650385342
DAY = 86_400


def check(raw=VECTOR, token="42:TEST", later_s=0):
    return verify(raw, token, now_s=OPENED_AT + later_s, lifetime_s=DAY)


@pytest.mark.parametrize("later_s", [-60, 0, DAY])
def test_the_published_vector_is_valid_for_its_lifetime(later_s):
    user = check(later_s=later_s).user

    assert (user.id, user.first_name) == (42, "Test")


def test_it_is_stale_after_that():
    with pytest.raises(Stale):
        check(later_s=DAY + 1)


@pytest.mark.parametrize(
    "fault",
    [
        {"token": "42:INVALID"},
        {"later_s": -61},
        {"raw": VECTOR.replace("%3A42", "%3A43")},
        {"raw": VECTOR + "&query_id=test"},
        {"raw": VECTOR + "&start_param="},
        {"raw": VECTOR.partition("&hash")[0]},
        {"raw": VECTOR.partition("&hash")[0] + "&hash=я"},
        {"raw": "%ff=%ff&hash"},
        {"raw": ""},
        {"raw": signed({"auth_date": OPENED_AT}, "42:TEST")},
        {"raw": signed({"auth_date": "soon", "user": '{"id":1}'}, "42:TEST")},
    ],
)
def test_forged_doubled_future_and_incomplete_data_are_refused(fault):
    with pytest.raises(Invalid):
        check(**fault)


def test_blank_and_unknown_fields_are_signed_and_values_are_decoded_once():
    fields = {"auth_date": OPENED_AT, "user": '{"id": 1, "first_name": "100%25 a+b\\/c"}'}

    launch = check(signed({**fields, "signature": "s", "new": "", "start_param": "k"}, "42:TEST"))

    assert (launch.user.first_name, launch.start_param) == ("100%25 a+b/c", "k")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "swordfish"),
        ("TELEGRAM_APP_NAME", "t.me/bot/app"),
        ("TELEGRAM_API_URL", "https://api.example.com/botswordfish"),
        ("TELEGRAM_SIGN_IN_HOURS", "0"),
        ("PUBLIC_URL", "http://quiz.example.com"),
        ("PUBLIC_URL", ""),
    ],
)
def test_a_bad_setting_is_named_and_a_token_is_not_repeated(monkeypatch, name, value):
    for variable in {"TELEGRAM_BOT_TOKEN": TOKEN, "PUBLIC_URL": PUBLIC_URL, name: value}.items():
        monkeypatch.setenv(*variable)

    with pytest.raises(BadSetting, match=f"^{name}: ") as refusal:
        runpy.run_path(settings.__file__)

    assert "swordfish" not in str(refusal.value)


def test_the_log_hides_the_token():
    line = f"12:30:05 POST http://127.0.0.1:8081/bot{TOKEN}/getMe with {TOKEN}"

    assert logs.redacted(line) == (
        "12:30:05 POST http://127.0.0.1:8081/bot4242424:[hidden]/getMe with 4242424:[hidden]"
    )
