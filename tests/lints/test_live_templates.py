import pytest
from django.template import Engine
from django.utils import translation

from rooms.screens.live_templates import FOLDER, LIBRARIES, environment, names


def compiled(name, language):
    with translation.override(language):
        return environment().compile((FOLDER / name).read_text("utf-8"), name, raw=True)


def test_every_template_compiles_with_no_language_built_in():
    """Jinja works a filter out in advance if it is given only constants."""
    live = [name for name in names() if name.endswith(".jinja")]

    assert len(live) > 200
    assert [name for name in live if compiled(name, "en") != compiled(name, "ru")] == []


def test_no_library_hides_the_filter_or_tag_of_another():
    engine = Engine.get_default()
    ours = [name for name, module in engine.libraries.items() if module.startswith(LIBRARIES)]
    libraries = [engine.template_libraries[name] for name in ours]
    filters = {one for library in libraries for one in library.filters.items()}
    tags = [name for library in libraries for name in library.tags]

    assert [name for name, one in filters if environment().filters[name] is not one] == []
    assert len(tags) == len(set(tags))


@pytest.mark.parametrize(
    ("source", "drawn"),
    [
        ("<p>\n  {% if text %}\n    {{ text }}\n  {% endif %}\n</p>", "<p> a\n  &lt;b </p>"),
        ("{% if text %}one{% endif %}\ntwo", "one two"),
    ],
)
def test_indentation_goes_but_words_stay_apart_and_people_s_text_is_kept(source, drawn):
    assert environment().from_string(source).render(text="a\n  <b") == drawn
