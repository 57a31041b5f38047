import pytest

from core.documents import Fields, Flaw, join_names, nearest, parse, slug
from core.refusal import BadScenario

CITIES = ("sao-paulo", "new-york", "st-petersburg")


def refusal(attempt):
    with pytest.raises(BadScenario) as refused:
        attempt()
    return refused.value.reason, refused.value.details


def test_names_become_ids():
    assert tuple(map(slug, ("São Paulo", " NEW_YORK ", "St. Petersburg"))) == CITIES


def test_invisible_marks_are_no_part_of_a_name():
    assert slug("\u200fNew Yo\u200brk\u200e") == "new-york"


def test_the_words_of_one_name_are_joined_and_others_left_as_typed():
    typed = ["Give", "São", "Paulo", "$1,000", "NEW", "YORK", "new"]
    assert join_names(typed, CITIES) == ["Give", "sao-paulo", "$1,000", "new-york", "new"]


def test_a_whole_number_may_have_a_point():
    assert repr(Fields(parse(b'{"cash": 800.0}'), ["cash"]).integer("cash")) == "800"


def test_the_nearest_match_must_be_near():
    assert [nearest(name, CITIES) for name in ("New Yrok", "tokyo", "")] == ["new-york", "", ""]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_any_unicode_encoding_is_read(encoding):
    assert parse('{\r\n"city": "São Paulo"}\r\n'.encode(encoding)) == {"city": "São Paulo"}


@pytest.mark.parametrize(
    ("content", "reason", "details"),
    [
        (b"", Flaw.NOT_JSON, {"line": 1, "column": 1}),
        (b'{\n"a": ?}', Flaw.NOT_JSON, {"line": 2, "column": 6}),
        (b'{"a": "\xe3"}', Flaw.NOT_TEXT, {}),
        (b"[]", Flaw.NOT_AN_OBJECT, {"field": ""}),
        (b'{"a": 1, "a": 2}', Flaw.REPEATED_FIELD, {"field": "a"}),
        (b"[" * 1_000_000, Flaw.TOO_COMPLEX, {}),
        (b'{"a": ' + b"9" * 5000 + b"}", Flaw.TOO_COMPLEX, {}),
    ],
    ids=lambda value: value if isinstance(value, Flaw) else "",
)
def test_what_is_not_one_object_is_refused(content, reason, details):
    assert refusal(lambda: parse(content)) == (reason, details)


def test_fields_are_read_by_type_with_defaults():
    fields = Fields({"city": "NEW YORK", "turn": None}, ("city", "turn", "hand", "done"))
    read = fields.name("city", CITIES), fields.integer("turn", 0), fields.names("hand", CITIES)
    assert (*read, fields.flag("done")) == ("new-york", 0, (), False)


@pytest.mark.parametrize(
    ("player", "reason", "details"),
    [
        ({"ctiy": ""}, Flaw.UNKNOWN_FIELD, {"field": "players[0].ctiy", "nearest": "city"}),
        ({}, Flaw.MISSING_FIELD, {"field": "players[0].cash"}),
        ({"cash": True}, Flaw.NOT_A_NUMBER, {"field": "players[0].cash"}),
        ({"cash": 1.5}, Flaw.NOT_A_NUMBER, {"field": "players[0].cash"}),
        ({"cash": 10}, Flaw.OUT_OF_RANGE, {"field": "players[0].cash", "low": 0, "high": 9}),
        ({"cash": 1, "city": 5}, Flaw.NOT_A_STRING, {"field": "players[0].city"}),
        (
            {"cash": 1, "city": "new yrok"},
            Flaw.UNKNOWN_NAME,
            {"field": "players[0].city", "name": "new yrok", "nearest": "new-york"},
        ),
        ([], Flaw.NOT_AN_OBJECT, {"field": "players[0]"}),
    ],
)
def test_a_flaw_is_named_by_its_path(player, reason, details):
    def read():
        (fields,) = Fields({"players": [player]}, ["players"]).objects("players", ["city", "cash"])
        return fields.integer("cash", high=9), fields.name("city", CITIES)

    assert refusal(read) == (reason, details)


def test_two_spellings_of_one_key_are_refused():
    fields = Fields({"cubes": {"New York": 1, "new-york": 2}}, ["cubes"])
    repeated = Flaw.REPEATED_FIELD, {"field": "cubes.new-york"}
    assert refusal(lambda: fields.by_name("cubes", CITIES)) == repeated
