"""One peer's files: the record, its private journal, and a lock so that only one program signs."""

import errno
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Final

from filelock import FileLock, Timeout

from net import limits
from net.record.file import framed, whole_items
from net.table import journal
from net.table.effects import AppendJournal, AppendRecord, ReplaceRecord
from net.trouble import Trouble, Why

RECORD_SUFFIX: Final = ".roomizi"
JOURNAL_SUFFIX: Final = ".keys"
_HELD_PAUSES_SECONDS: Final = (0.01, 0.05, 0.15, 0.3)
_OWNER_ONLY: Final = 0o600
_COPIES: Final = 8
"""Of abandoned records. The last is overwritten, or a peer could fill a watcher's disk."""


def read_file(path: Path) -> bytes:
    """At most one byte more than a record may have."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size or limits.RECORD_BYTES
            return file.read(min(size, limits.RECORD_BYTES) + 1)
    except OSError as error:
        raise Trouble(Why.CANNOT_READ, path=str(path), error=error.strerror or "") from None


def _cannot_write(path: Path, error: OSError) -> Trouble:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Trouble(Why.DISK_FULL, path=str(path))
    return Trouble(Why.CANNOT_WRITE, path=str(path), error=error.strerror or "")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(path, error) from None


def _open(path: Path, mode: str) -> BinaryIO:
    def privately(name: str, flags: int) -> int:
        return os.open(name, flags, _OWNER_ONLY)

    return open(path, mode + "b", buffering=0, opener=privately)  # type: ignore[return-value]


def _write(file: BinaryIO, data: bytes, *, durable: bool) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[file.write(rest) :]
    if durable:
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """So that a new name survives a power cut. Windows neither needs nor allows this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses while anyone has the file open, as a lobby or a virus scanner briefly may."""
    for pause in _HELD_PAUSES_SECONDS:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


def _move(draft: Path, onto: Path) -> None:
    _patiently(lambda: draft.replace(onto))


def delete_file(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def _sound_part(path: Path) -> bytes:
    data = read_file(path)
    if len(data) > limits.RECORD_BYTES:  # Its unread end must not pass for a torn one.
        raise Trouble(Why.RECORD_TOO_BIG, limit=limits.RECORD_BYTES)
    try:
        return data[: journal.recall(data)[1]]
    except Trouble:
        raise Trouble(Why.KEYS_DAMAGED, path=str(path)) from None


class _Log:
    """A file that only grows. It is opened when it is first written to."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file: BinaryIO | None = None
        self._bytes = 0

    def append(self, data: bytes, *, durable: bool) -> None:
        try:
            if self._file is None:
                self._file = _open(self.path, "a")
                self._bytes = self._file.tell()
            if self._bytes + len(data) > limits.RECORD_BYTES:
                raise Trouble(Why.RECORD_TOO_BIG, limit=limits.RECORD_BYTES)
            self._bytes += len(data)
            _write(self._file, data, durable=durable)
        except OSError as error:
            raise _cannot_write(self.path, error) from None

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


class Files:
    """Holds the lock from construction until `close`."""

    def __init__(self, record: Path) -> None:
        self.record = record
        self._journal = record.with_suffix(JOURNAL_SUFFIX)
        self._record_log, self._journal_log = _Log(record), _Log(self._journal)
        with _writing(record):
            record.parent.mkdir(parents=True, exist_ok=True)
            self._lock = FileLock(record.with_suffix(".lock"), mode=_OWNER_ONLY, thread_local=False)
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise Trouble(Why.OPEN_ELSEWHERE) from None

    def begin(self, identity: journal.Identity) -> journal.Memory:
        self.carry_out(AppendJournal(journal.HEADER + framed(identity), durable=True))
        _sync_folder(self.record.parent)
        return journal.Memory(identity)

    def recall(self, copies: Sequence[Path] = ()) -> journal.Memory:
        """Read the journal. Any copies of it are merged in, and then deleted."""
        if not self._journal.exists():
            raise Trouble(Why.KEYS_GONE, path=str(self._journal))
        own, *others = map(_sound_part, (self._journal, *copies))
        whole = journal.merged([own, *others])
        with _writing(self._journal):
            if whole == own:
                os.truncate(self._journal, len(own))
            else:
                self._replace(self._journal, whole)
            for path in copies:
                delete_file(path)
        return journal.recall(whole)[0]

    def put_aside(self, copy: Path) -> None:
        """Take a copy of the record out of the list of games."""
        with _writing(copy):
            self._keep_unless_within(copy.read_bytes(), self.record.read_bytes())
            delete_file(copy)

    def carry_out(self, effect: AppendJournal | AppendRecord | ReplaceRecord) -> None:
        if isinstance(effect, ReplaceRecord):
            with _writing(self.record):
                self._replace_record(effect.data)
        else:
            log = self._journal_log if isinstance(effect, AppendJournal) else self._record_log
            log.append(effect.data, durable=effect.durable)

    def close(self, *, forget_keys: bool = False) -> None:
        self._record_log.close()
        self._journal_log.close()
        with suppress(OSError):
            if forget_keys:
                delete_file(self._journal)
        self._lock.release()
        # A lock file that still guards keys must stay, or two programs could lock two files.
        with suppress(OSError):
            if not self._journal.exists():
                self.record.with_suffix(".lock").unlink()

    def _replace_record(self, data: bytes) -> None:
        self._record_log.close()
        if self.record.exists():
            self._keep_unless_within(self.record.read_bytes(), data)
        self._replace(self.record, data)

    def _keep_unless_within(self, old: bytes, new: bytes) -> None:
        """A torn last item is not worth keeping."""
        if not new.startswith(whole_items(old) or old):
            names = [self.record.with_suffix(f".abandoned-{n}") for n in range(1, _COPIES + 1)]
            with _open(next((name for name in names if not name.exists()), names[-1]), "w") as file:
                _write(file, old, durable=True)

    def _replace(self, path: Path, data: bytes) -> None:
        draft = path.with_suffix(".draft")
        with _open(draft, "w") as file:
            _write(file, data, durable=True)
        _move(draft, path)
        _sync_folder(path.parent)


def delete_files_of(record: Path, paths: Iterable[Path]) -> None:
    """Under that game's lock, which goes last. Raises `Trouble` while a program has it open."""
    files = Files(record)
    try:
        with _writing(record):
            for path in [path for path in paths if path.suffix != ".lock"]:
                delete_file(path)
    finally:
        files.close()
