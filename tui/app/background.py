"""Work that must not hold up the keys."""

from collections.abc import Callable, Coroutine
from typing import Any

from textual.dom import DOMNode
from textual.worker import Worker


def spawn(
    owner: DOMNode, work: Callable[[], Coroutine[Any, Any, None]], *, replacing: str = ""
) -> Worker[None]:
    """Run until done or until the owner is gone, after cancelling earlier work of the same name.

    The coroutine is made only when its turn comes, so cancelling it sooner leaves no warning.
    """

    async def run() -> None:
        await work()

    function: Any = run
    return owner.run_worker(function, group=replacing or "default", exclusive=bool(replacing))
