import pytest

from packs.formats.encoding import decode

RUSSIAN = "Тема;Вопрос\nКухня;Свёкла, капуста — что за суп?"
WESTERN = "Theme;Question\nCafé;Où est née la crème brûlée? Größe à 5 €"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_tells_the_encoding_and_is_dropped(encoding):
    assert decode(f"\ufeff{RUSSIAN}".encode(encoding)) == RUSSIAN


@pytest.mark.parametrize("text", [RUSSIAN, WESTERN, "Борщ", "a"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_needs_no_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", [RUSSIAN, "Да", "q,a\n" * 50_000 + "Who said it?,Ёж"], ids=len)
def test_russian_words_mean_windows_1251(text):
    assert decode(text.encode("cp1251")) == text


@pytest.mark.parametrize("text", [WESTERN, "é", "It’s “quoted”", "créée"])
def test_accents_among_plain_letters_mean_windows_1252(text):
    assert decode(text.encode("cp1252")) == text


def test_one_broken_byte_does_not_spoil_the_rest_of_utf8():
    assert decode(RUSSIAN.encode() + b"\xd0") == RUSSIAN + "\ufffd"


def test_nothing_is_no_text():
    assert decode(b"") == ""
