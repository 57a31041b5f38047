"""An address as a QR code, two of its squares to a cell."""

from functools import lru_cache
from typing import Final

_MARGIN: Final = 2
_BLOCKS: Final = " ▄▀█"


@lru_cache(maxsize=4)
def qr_rows(url: str) -> tuple[str, ...]:
    """The ink is the code's light part, as suits a dark screen."""
    import segno

    squares = list(segno.make(url, error="l", micro=False).matrix_iter(border=_MARGIN))
    light = [[not dark for dark in row] for row in squares] + [[True] * len(squares)]
    return tuple(
        "".join(_BLOCKS[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(light[::2], light[1::2], strict=True)
    )
