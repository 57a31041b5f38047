"""The command line. Every failure ends here, as one sentence and an exit status."""

import logging
import os
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

import click

from core.refusal import BadOptions, Refusal
from tui.cli.call import Call
from tui.cli.commands import roomizi
from tui.cli.output import Failure, NoReader, WrongCall, prepare_streams
from tui.cli.parameters import reword
from tui.garbage import collect_seldom
from tui.text import _
from tui.words import explain


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Returns 0 for success, 1 for a failure and 2 for a wrong call."""
    arguments = sys.argv[1:] if arguments is None else arguments
    collect_seldom()
    prepare_streams()
    if not _debugging():
        # Libraries log what they recover from, with tracebacks.
        logging.getLogger().addHandler(logging.NullHandler())
    call = Call.glimpse(arguments)
    try:
        return _report(call, arguments)
    except NoReader:
        return 1


def _report(call: Call, arguments: Sequence[str]) -> int:
    try:
        status = roomizi.main(
            arguments, "roomizi", standalone_mode=False, windows_expand_args=False, obj=call
        )
        return int(status or 0)
    except NoReader:
        raise
    except click.UsageError as error:
        failure: Failure = WrongCall(reword(error))
    except BadOptions as refusal:
        failure = WrongCall(explain(refusal), refusal.reason)
    except Refusal as refusal:
        failure = Failure(explain(refusal), refusal.reason)
    except Failure as error:
        failure = error
    except (click.Abort, KeyboardInterrupt):
        failure = Failure(_("Interrupted."), "interrupted")
    except Exception as error:
        if _debugging():
            raise
        failure = _unforeseen(error)
    call.output.error(failure.sentence, failure.reason)
    return failure.status


def _debugging() -> bool:
    return bool(os.environ.get("ROOMIZI_DEBUG"))


def _unforeseen(error: Exception) -> Failure:
    if isinstance(error, OSError):
        return Failure(_("The system refused: {error}.").format(error=error), "system")
    # The exception's own text is left out: it could quote a key or a hidden card.
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{type(error).__name__}, {Path(frame.filename).name}:{frame.lineno}"
    return Failure(
        _(
            "Roomizi hit a bug ({place}). Any game is saved, and “roomizi resume” returns to it."
        ).format(place=place),
        "bug",
    )
