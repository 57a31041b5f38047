import pytest
from babel.messages import Catalog

from scripts import catalogues

CARDS = ("{name} has {count} card", "{name} has {count} cards")


@pytest.fixture(scope="module")
def templates():
    return catalogues.extract()


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_every_message_is_translated(code, templates):
    faults = list(catalogues.language_faults(code, catalogues.load(code), templates))
    assert not faults, f"{len(faults)} faults. Run scripts/catalogues.py, and mend what it lists."


def test_messages_are_found_with_their_plurals_and_contexts(tmp_path):
    source = '_("a")\nN_("b")\nngettext("c", "cs", n)\npgettext("where", "d")\n_(variable)\n'
    (tmp_path / "screen.py").write_text(source)
    (template,) = catalogues.extract(tmp_path).values()
    found = {(message.context, message.id) for message in template if message.id}
    assert found == {(None, "a"), (None, "b"), (None, ("c", "cs")), ("where", "d")}


@pytest.mark.parametrize(
    ("message", "entry", "fault"),
    [
        ("Hi {name}", {"string": "{name} x"}, None),
        ("Hi {name}", None, "missing"),
        ("Hi {name}", {"string": ""}, "missing"),
        ("Hi {name}", {"string": "{name} x", "flags": ["fuzzy"]}, "fuzzy"),
        ("Hi {name}", {"string": "x"}, "placeholders"),
        ("Hi {name}", {"string": "{name} {nmae}"}, "placeholders"),
        ("Hi {name}", {"string": "{name} {"}, "placeholders"),
        ("Hi {name}", {"string": "{name:d}"}, "placeholders"),
        (None, {"id": "Old", "string": "x"}, "stale"),
        (CARDS, {"string": ["{name}"] * 3 + ["{name} {count}"] * 3}, None),
        (CARDS, {"string": ["{name}"] * 6}, "placeholders"),
        (CARDS, {"string": ["{name} {count}"] * 2}, "plural count"),
        (CARDS, {"string": ["{name} {count}"] * 5 + [""]}, "plural count"),
    ],
)
def test_each_kind_of_fault_is_caught(message, entry, fault):
    source, catalogue = Catalog(), Catalog(locale="ar")
    if message:
        source.add(message)
    if entry:
        catalogue.add(**{"id": message} | entry)
    found = [line.partition(":")[0] for line in catalogues.faults("ar", catalogue, source)]
    assert found == ([fault] if fault else [])


def test_two_folders_must_translate_one_message_alike():
    # Not Persian, whose plural forms Babel has changed its mind about.
    template, held = Catalog(), {"app": Catalog(locale="ar"), "cli": Catalog(locale="ar")}
    template.add("Pass")
    held["app"].add("Pass", "x")
    held["cli"].add("Pass", "y")
    found = catalogues.language_faults("ar", held, dict.fromkeys(held, template))
    assert list(found) == ["ar/cli.po: differs from app.po: 'Pass'"]
