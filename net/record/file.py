"""A record as bytes: a header, and then items, each after its length."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from core.game import Games
from net import keys, limits
from net.record.ballots import read_ballot
from net.record.chain import Chain
from net.record.formats import (
    RECORD_VERSION,
    Accusation,
    Countersignature,
    Item,
    Opening,
    Seal,
    Spoken,
    Voted,
)
from net.record.proofs import Verdict, best_of
from net.record.standing import Standing
from net.trouble import Trouble, Why
from net.wire import Decoder, encode

_MAGIC: Final = b"roomizi record\n"
HEADER: Final = _MAGIC + bytes([RECORD_VERSION])
END_PURPOSE: Final = "end"

read_item: Final = Decoder[Item](Item)


class Cut(Exception):
    """The bytes stop in the middle of an item."""


def framed(item: object) -> bytes:
    data = encode(item)
    return len(data).to_bytes(4) + data


def frames(data: bytes, start: int) -> Iterator[bytes]:
    while start < len(data):
        end = start + 4 + int.from_bytes(data[start : start + 4])
        if end > len(data):
            raise Cut
        yield data[start + 4 : end]
        start = end


def whole_items(data: bytes) -> bytes:
    """A record less any item that is cut short at its end. Nothing, if it is not a record."""
    if not data.startswith(HEADER):
        return b""
    length = len(HEADER)
    with suppress(Cut):
        for frame in frames(data, length):
            length += 4 + len(frame)
    return data[:length]


def countersigns(final: Standing, mark: Countersignature) -> bool:
    return mark.author in final.company.peers and keys.verify(
        mark.author, END_PURPOSE, final.head, mark.signature
    )


@dataclass
class Record:
    """As much of a file as is sound."""

    chain: Chain | None = None
    verdicts: dict[keys.Key, Verdict] = field(default_factory=dict)
    seal: Seal | None = None
    fault: Trouble | None = None
    """Why the rest could not be read."""


def write_record(chain: Chain, verdicts: Iterable[Verdict] = ()) -> bytes:
    accusations = (Accusation(v.proof) for v in verdicts if chain.judge(v.proof))
    return HEADER + b"".join(map(framed, (chain.opening, *chain.steps, *accusations)))


def read_record(data: bytes, games: Games) -> Record:
    record, sound = Record(), len(HEADER)
    try:
        _check_header(data)
        for frame in frames(data, len(HEADER)):
            _take(record, read_item(frame), games)
            sound += 4 + len(frame)
        if record.chain is None:
            raise Cut
    except Cut:
        cut = Trouble(Why.RECORD_CUT, step=_next_step(record))
        record.fault = Trouble(Why.RECORD_TRAILED) if _has_text_added(data, sound) else cut
    except Trouble as trouble:
        record.fault = _as_a_files(trouble, _next_step(record))
    return record


def _has_text_added(data: bytes, sound: int) -> bool:
    """No item's length begins with white space, or with the mark at which DOS ends a text."""
    return len(HEADER) < sound < len(data) and not data[sound:].strip(b" \t\r\n\x1a")


def _as_a_files(trouble: Trouble, step: int) -> Trouble:
    """What would be another laptop's fault at a table is the file's here."""
    match trouble.reason:
        case Why.MALFORMED | Why.BAD_SIGNATURE | Why.FRAME_TOO_BIG | Why.NESTED_TOO_DEEP:
            return Trouble(Why.RECORD_DAMAGED, step=step)
        case Why.WE_MUST_UPGRADE:
            return Trouble(Why.RECORD_TOO_NEW)
        case Why.THEY_MUST_UPGRADE:
            return Trouble(Why.RECORD_TOO_OLD)
        case _:
            return trouble


def _next_step(record: Record) -> int:
    return record.chain.tip.step + 1 if record.chain else 0


def _check_header(data: bytes) -> None:
    if len(data) > limits.RECORD_BYTES:
        raise Trouble(Why.RECORD_TOO_BIG, limit=limits.RECORD_BYTES)
    if data and HEADER.startswith(data):
        raise Cut
    if data.startswith(_MAGIC.replace(b"\n", b"\r")):
        raise Trouble(Why.RECORD_LINE_ENDS)
    if not data.startswith(HEADER):
        newer = data.startswith(_MAGIC) and data[len(_MAGIC)] > RECORD_VERSION
        raise Trouble(Why.RECORD_TOO_NEW if newer else Why.NOT_A_RECORD)


def _take(record: Record, item: Item, games: Games) -> None:
    match record.chain, item:
        case _ if record.seal:
            raise Trouble(Why.MALFORMED)
        case None, Opening():
            record.chain = Chain(item, games)
        case Chain() as chain, Spoken():
            chain.add(item)
        case Chain() as chain, Voted():
            base = chain.tip
            chain.add(item)
            proved = chain.verdicts_in(read_ballot(item.ballot), base)
            record.verdicts = best_of((*record.verdicts.values(), *proved))
        case Chain() as chain, Accusation(proof) if verdict := chain.judge(proof):
            # Anyone can make a key, sign nonsense with it, and add the proof to a record.
            if verdict.peer in chain.tip.company.veterans:
                record.verdicts = best_of((*record.verdicts.values(), verdict))
        case Chain() as chain, Seal(marks) if chain.tip.result:
            if not all(countersigns(chain.tip, mark) for mark in marks):
                raise Trouble(Why.BAD_SIGNATURE)
            record.seal = item
        case _:
            raise Trouble(Why.MALFORMED)
