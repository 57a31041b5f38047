"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Iterable

from net import limits
from tui.app import welcome
from tui.app.frame import Frame
from tui.app.terminal.order_sample import OrderSample
from tui.app.widgets.choices import Item
from tui.app.widgets.entry import Entry
from tui.app.widgets.form import Button, Dial, Form, switch
from tui.text import LANGUAGES, _, language, pgettext, verbatim
from tui.text.digits import Digits, in_numerals


class Preferences(Form[None]):
    def __init__(self, app: Frame) -> None:
        self._frame = app
        super().__init__(lambda: _("Settings"))

    def rows(self) -> Iterable[Dial | Button]:
        app, settings = self._frame, self._frame.settings
        yield Button(
            "name", _("Your name"), self._rename, settings.name, _("Used from your next table on.")
        )
        yield Dial(
            "language",
            _("Language"),
            [Item(code, name) for code, name in LANGUAGES.items()],
            language(),
            lambda code: welcome.speak(app, code),
            _("Each player at a table can have their own."),
        )
        if language() != "en":
            yield Dial(
                "digits",
                _("Digits"),
                [
                    Item(Digits.LATIN, verbatim("123")),
                    Item(Digits.NATIVE, in_numerals("123", language())),
                ],
                settings.digits,
                lambda digits: app.adjust(digits=digits),
            )
        yield Dial(
            "theme",
            _("Theme"),
            [Item("dark", pgettext("theme", "Dark")), Item("light", pgettext("theme", "Light"))],
            settings.theme,
            lambda theme: app.adjust(theme=theme),
        )
        yield switch(
            "animation",
            _("Animation"),
            settings.animation,
            lambda on: app.adjust(animation=on),
            _("Plays out rolls and draws one at a time. Any key skips ahead."),
        )
        yield switch(
            "bell",
            _("Bell"),
            settings.bell,
            lambda on: app.adjust(bell=on),
            _("Rings when it is your turn, or someone needs your answer."),
        )
        yield switch(
            "bots",
            _("Bots talk"),
            not settings.silent_bots,
            lambda on: app.adjust(silent_bots=not on),
            _("Now and then a bot says a line. It never gives a hidden card away."),
        )
        yield switch(
            "poker",
            _("Poker face"),
            settings.poker_face,
            lambda on: app.adjust(poker_face=on),
            _(
                "Asks you at every reaction, even when you have no card to play, so that how fast "
                "you pass tells nothing."
            ),
        )
        yield switch(
            "sharing",
            _("Share results"),
            settings.sharing,
            lambda on: app.adjust(sharing=on),
            _(
                "Laptops at one table pass on the games that they know, so that the office has "
                "one league."
            ),
        )
        yield switch(
            "ascii",
            _("Plain characters"),
            settings.ascii,
            lambda on: app.adjust(ascii=on),
            _("For a font that shows boxes or gaps in place of lines and symbols."),
        )
        yield Button(
            "order",
            _("Right-to-left text…"),
            lambda: app.push_screen(OrderSample(lambda way: app.adjust(reorder=way))),
            help=_("Choose again if Persian or Arabic comes out backwards."),
        )

    def _rename(self) -> None:
        app = self._frame
        app.push_screen(
            Entry(
                _("Your name"),
                welcome.read_name,
                lambda name: app.adjust(name=name),
                value=app.settings.name,
                limit=limits.NAME_CHARACTERS,
            )
        )
