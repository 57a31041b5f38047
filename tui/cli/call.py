"""The options that commands share, wherever in the call they were given."""

import getpass
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Address
from itertools import pairwise
from typing import Self

from core.documents import visible
from core.refusal import Refusal
from core.values import Level
from net import limits
from tui import settings
from tui.cli.output import Output, WrongCall
from tui.settings import Settings
from tui.text import LANGUAGES, _, fold, latin_digits
from tui.words import explain


@dataclass(slots=True)
class Call:
    json: bool = False
    name: str | None = None
    lang: str | None = None
    interface: str | None = None
    port: int = 0
    autoplay: bool = False
    levels: tuple[Level, ...] = (Level.NORMAL,)
    pace: float | None = None
    settings: Settings = field(default_factory=Settings)

    @classmethod
    def glimpse(cls, arguments: Sequence[str]) -> Self:
        """Enough of a call to give help or to complain in the right form and language."""
        words = [word for argument in arguments for word in argument.split("=", 1)]
        asked = [fold(code) for option, code in pairwise(words) if option == "--lang"]
        saved = settings.load()
        language = next((code for code in reversed(asked) if code in LANGUAGES), saved.language)
        replace(saved, language=language).apply()
        return cls(json="--json" in arguments)

    @property
    def output(self) -> Output:
        return Output(self.json)

    @property
    def level(self) -> Level:
        if len(self.levels) > 1:
            raise WrongCall(_("Only “simulate” takes a list of levels."))
        return self.levels[0]

    def settle(self) -> None:
        """Once every option is read: apply the settings, and remember the name and language."""
        saved, flaws = settings.examine()
        self.settings = replace(
            saved, name=self.name or saved.name, language=self.lang or saved.language
        )
        self.settings.apply()
        try:
            settings.save(self.settings, since=saved)
        except Refusal as refusal:
            flaws.append(refusal)
        for flaw in flaws:
            self.output.remark(
                _("In {path}: {problem}").format(
                    path=settings.settings_file(), problem=explain(flaw)
                )
            )

    def network(self) -> str | None:
        """The address of the one interface to use, or None for all of them."""
        typed = self.interface or os.environ.get("ROOMIZI_INTERFACE", "").strip()
        if not typed:
            return None
        try:
            address = IPv4Address(latin_digits(visible(typed)).strip())
        except ValueError:
            raise WrongCall(
                _("The interface must be an IPv4 address of this laptop, not “{value}”.").format(
                    value=typed
                )
            ) from None
        return None if address.is_unspecified else str(address)

    def player_name(self) -> str:
        """The name to play under when there is no screen on which to ask."""
        if self.settings.name:
            return self.settings.name
        with suppress(OSError, KeyError, ImportError, Refusal):
            return settings.checked_name(getpass.getuser()[: limits.NAME_CHARACTERS])
        return _("Player")
