"""Writing a whole file so that no reader, in this program or another, sees half of it."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from net.trouble import Trouble, Why


def write_whole(
    path: Path, data: bytes, *, durable: bool = False, modified: float | None = None
) -> None:
    """The file is readable by its owner alone. Raises `Trouble`, and then it is as it was."""
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(".tmp", ".", path.parent)
        draft = Path(name)
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if modified is not None:
            os.utime(draft, (modified, modified))
        draft.replace(path)
    except OSError as error:
        if draft:
            remove(draft)
        raise Trouble(Why.CANNOT_WRITE, path=str(path), error=error.strerror or "") from None


def remove(*paths: Path) -> None:
    """Whatever cannot be removed now, as when Windows has it open, is left for the next time."""
    for path in paths:
        with suppress(OSError):
            path.unlink()
