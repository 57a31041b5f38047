import tracemalloc

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import inspect

from net import limits
from net.link import handshake
from net.listing import Listing
from net.record.formats import Ballot, Entry, Farewell, Item, Move, Proposal, Reveal, Vote
from net.table.journal import Note
from net.table.messages import Message, Remark, Status, read_message
from net.trouble import Trouble, Why
from net.wire import Decoder, encode

read_move = Decoder(Move)
atoms = st.none() | st.booleans() | st.integers(-3, 20) | st.text(max_size=3) | st.floats()
sized = st.sampled_from([0, 8, 16, 32, 64]).map(bytes)
plain = st.recursive(atoms | sized, lambda inner: st.lists(inner, max_size=6), max_leaves=20)


def reason(read, data):
    with pytest.raises(Trouble) as caught:
        read(data)
    return caught.value.reason


def test_a_value_travels_as_an_array_of_its_fields():
    assert encode(Move("end", ())) == b"\x92\xa3end\x90"
    assert read_move(b"\x92\xa3end\x90") == Move("end", ())


@pytest.mark.parametrize(
    "data",
    [
        b"\x92\xd9\x03end\x90",  # a longer way to write the same string
        b"\xdc\x00\x02\xa3end\x90",  # and the same array
        b"\x92\xa3end\x90\x00",
        b"\x93\xa3end\x90\x00",
        b"\x91\xa3end",
        b"\x92\xc4\x03end\x90",
        b"\x92\xa1\xff\x90",
        b"\x82\xa4text\xa3end\xa6claims\x90",
        b"\x92\xd6\xff\x00\x00\x00\x00\x90",  # a timestamp
        b"\xdd\xff\xff\xff\xff",
        b"",
    ],
)
def test_no_other_spelling_is_accepted(data):
    assert reason(read_move, data) is Why.MALFORMED


def test_true_is_not_one():
    entry = [bytes(32), 1, bytes(32), bytes(32), bytes(8), [2, bytes(32), bytes(32)]]
    assert Decoder(Entry)(msgpack.packb(entry)).body == Reveal(bytes(32), bytes(32))
    entry[1] = True
    assert reason(Decoder(Entry), msgpack.packb(entry)) is Why.MALFORMED


@pytest.mark.parametrize("depth", [limits.NESTING + 1, 60_000])
def test_deep_nesting_is_refused_by_name(depth):
    assert reason(read_message, b"\x91" * depth + b"\x00") is Why.NESTED_TOO_DEEP


def shape(kind):
    """The deepest nesting and the longest array that a type lets in."""
    match kind:
        case inspect.UnionType(types=choices):
            return tuple(map(max, zip(*map(shape, choices), strict=True)))
        case inspect.StructType(fields=fields):
            items, length = [field.type for field in fields], len(fields) + 1
        case inspect.TupleType(item_types=items):
            length = len(items)
        case inspect.VarTupleType(item_type=item, max_length=length):
            items = [item]
        case _:
            assert not isinstance(kind, inspect.CollectionType | inspect.DictType | inspect.AnyType)
            return 0, 0
    depths, lengths = zip((0, length or float("inf")), *map(shape, items), strict=True)
    return 1 + max(depths), max(lengths)


@pytest.mark.parametrize(
    "schema",
    [
        *(Message, Item, Note, Listing, Proposal, Entry, Ballot, Vote, Farewell, Status, Remark),
        *(handshake.Ask | handshake.Call, handshake.Answer, handshake.Proof),
    ],
)
def test_every_format_keeps_the_limits_by_its_type(schema):
    depth, length = shape(inspect.type_info(schema))
    assert depth <= limits.NESTING
    assert length <= limits.ARRAY_ITEMS


def test_an_array_that_claims_to_be_vast_is_refused_before_room_is_made():
    have = b"\x96\x06\x00\xdd" + (200_000).to_bytes(4) + bytes(200_000)
    tracemalloc.start()
    try:
        assert reason(read_message, have) is Why.MALFORMED
        assert tracemalloc.get_traced_memory()[1] < 100_000
    finally:
        tracemalloc.stop()


def test_a_huge_frame_is_refused_by_name():
    assert reason(read_message, bytes(limits.FRAME_BYTES + 1)) is Why.FRAME_TOO_BIG


@pytest.mark.parametrize("read", [read_message, Decoder(Entry)])
@given(
    st.binary()
    | st.builds(
        lambda tag, rest: msgpack.packb([tag, *rest]),
        st.integers(0, 15),
        st.lists(plain, max_size=6),
    )
)
def test_any_bytes_are_refused_or_mean_exactly_one_value(read, data):
    try:
        value = read(data)
    except Trouble:
        return
    assert encode(value) == data
