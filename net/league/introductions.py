"""Tying a person to their key at one table. Both keys sign, or anyone could claim another's win."""

from collections.abc import Callable, Container, Iterable
from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from net import keys
from net.keys import Key, Signer, TableId
from net.trouble import Trouble
from net.wire import Bytes64, Decoder, Name, Packed, encode

Person: TypeAlias = Key
"""The public half of a long-lived key. A laptop's key at a table is made for that table alone."""

MOST: Final = 32
"""Introductions for one table."""

_BY_PERSON: Final = "introduction-person"
_BY_TABLE_KEY: Final = "introduction-table"
_HEADER: Final = b"roomizi people\n\x01"


class Introduction(Packed, frozen=True):
    table: TableId
    key: Key
    name: Name
    shares: bool
    """False asks that this game stay among its players."""
    person: Person
    by_person: Bytes64
    by_table_key: Bytes64

    def holds(self) -> bool:
        statement = encode((self.table, self.key, self.name, self.shares))
        return (
            keys.is_valid(self.person)
            and keys.verify(self.person, _BY_PERSON, statement, self.by_person)
            and keys.verify(self.key, _BY_TABLE_KEY, self.table + self.person, self.by_table_key)
        )


Introductions: TypeAlias = Annotated[tuple[Introduction, ...], Meta(max_length=MOST)]
_decode: Final = Decoder[Introductions](Introductions)


def introduce(
    person: Signer,
    table: TableId,
    key: Key,
    sign_with_key: Callable[[str, bytes], bytes],
    name: str,
    *,
    shares: bool,
) -> Introduction:
    by_person = person.sign(_BY_PERSON, encode((table, key, name, shares)))
    by_table_key = sign_with_key(_BY_TABLE_KEY, table + person.key)
    return Introduction(table, key, name, shares, person.key, by_person, by_table_key)


def merged(
    kept: Introductions, heard: Iterable[Introduction], counted: Container[Person]
) -> Introductions:
    """What was kept, and the news among introductions that are known to hold.

    A loser can introduce their key again as a person made for the purpose, and show that one
    first. So a second person is taken for a key, but only one who is counted: no flood of made-up
    people can then keep the true one out.
    """
    found = {(each.key, each.person): each for each in kept}
    for each in sorted(heard, key=lambda each: each.person not in counted):
        if old := found.get((each.key, each.person)):
            is_news = old.shares and not each.shares
        else:
            is_first = all(key != each.key for key, _ in found)
            is_news = len(found) < MOST and (is_first or each.person in counted)
        if is_news:
            found[each.key, each.person] = each
    return tuple(found[claim] for claim in sorted(found))


def to_file(introductions: Introductions) -> bytes:
    return _HEADER + encode(introductions)


def from_file(data: bytes) -> Introductions:
    """Those that hold. What a damaged file has lost comes back from the other players."""
    try:
        found = _decode(data.removeprefix(_HEADER))
    except Trouble:
        return ()
    return tuple(each for each in found if each.holds())
