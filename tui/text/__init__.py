"""Text on its way to a person: translated, cleaned, and laid out in either direction.

Strings stay in logical order until `tui.text.drawing.draw`, the only module here that needs
Textual.
"""

from tui.text.cleaning import alphabetical, clean, fold, latin_digits
from tui.text.digits import verbatim
from tui.text.languages import (
    LANGUAGES,
    N_,
    _,
    isolate,
    language,
    local_name,
    ngettext,
    pgettext,
    reading_order,
    right_to_left,
    set_language,
    system_language,
)
from tui.text.quantities import listed, money, parse_amount, parts

__all__ = [
    "LANGUAGES",
    "N_",
    "_",
    "alphabetical",
    "clean",
    "fold",
    "isolate",
    "language",
    "latin_digits",
    "listed",
    "local_name",
    "money",
    "ngettext",
    "parse_amount",
    "parts",
    "pgettext",
    "reading_order",
    "right_to_left",
    "set_language",
    "system_language",
    "verbatim",
]
