"""Pandemic in sentences, for the screen and the command line alike."""

from collections.abc import Sequence
from typing import Final

from core.flow import Chance, Result, Seat, Window
from core.game import Event, Intent, Options, View
from core.pandemic import notation
from core.pandemic.components import DEFAULT_EPIDEMICS, EPIDEMICS, ROLES, Rules
from core.pandemic.events import Ending
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Phase
from core.refusal import Refusal
from core.review import Swing
from net.notices import Moment
from tui.pandemic.words import difficulty, narration, news, reactions, refusals, story
from tui.pandemic.words.names import ability, role_name, rules_name
from tui.pandemic.words.proposals import propose, purpose
from tui.text import N_, _
from tui.words.game import Choice, GameWords, Names, OptionField, Story, Variant

_WINDOWS: Final[dict[str, str]] = {
    Phase.BEFORE_RESHUFFLE: N_("The infection discards are about to go back on top."),
    Phase.BETWEEN_EPIDEMICS: N_("A second epidemic is about to strike."),
    Phase.BEFORE_INFECTION: N_("A city is about to be infected."),
}

_CHANCES: Final[dict[str, str]] = {
    Phase.ROLES: N_("Role"),
    Phase.FIRST_INFECTIONS: N_("Opening infection"),
    Phase.DEAL: N_("Opening hand"),
    Phase.FIRST_PLAYER: N_("First player"),
    Phase.DRAW: N_("Player card"),
    Phase.EPIDEMIC: N_("Epidemic city"),
    Phase.INFECTION: N_("Infection card"),
    "forecast": N_("Forecast"),
}

_RULESETS: Final = {
    Rules.GUIDE: N_(
        "A Persian rule sheet: epidemics come on schedule, and a cure clears the map. "
        "If you know the boxed game, choose Classic."
    ),
    Rules.CLASSIC: N_("The boxed game: event cards, surprise epidemics, and 8 outbreaks lose."),
}

_BOTS: Final = (N_("Avicenna"), N_("Razi"), N_("Pasteur"), N_("Jenner"))


class PandemicWords(GameWords[PandemicState]):
    HIDDEN_HANDS = False

    def title(self) -> str:
        return _("Pandemic")

    def blurb(self) -> str:
        return _("Work as one team to cure four diseases before they overrun the world.")

    def event(self, event: Event, names: Names) -> str:
        return narration.narrate(event, names)

    def refusal(self, refusal: Refusal) -> str | None:
        return refusals.explain(refusal)

    def move(self, move: str, view: View[PandemicState], names: Names) -> str:
        return propose(notation.parse(move), names)

    def intent(self, intent: Intent, names: Names) -> str:
        return purpose(intent, names)

    def result(self, result: Result, names: Names) -> str:
        return _(narration.ENDINGS[Ending(result.reason)])

    def window(self, window: Window) -> str:
        return _(_WINDOWS.get(window.occasion, N_("You may play an event now.")))

    def reaction(self, window: Window, view: View[PandemicState], names: Names) -> str:
        return reactions.worth_asking(view.state.board, view.seat)

    def bot_name(self, seat: Seat) -> str:
        return _(_BOTS[seat])

    def story(self, history: Sequence[Moment], names: Names) -> Story:
        return story.story(history, names)

    def news(self, turn: Sequence[Moment], swing: Swing, names: Names) -> str:
        return news.news(turn, swing, names)

    def setup(self, players: int, options: Options) -> str:
        return difficulty.setup(options)

    def variants(self, players: int, options: Options) -> Sequence[Variant]:
        return list(difficulty.variants(players, options))

    def chance(self, chance: Chance) -> str:
        return _(_CHANCES[chance.occasion])

    def section(self, subject: Event | Refusal) -> str | None:
        if isinstance(subject, Refusal):
            return refusals.section_of(subject)
        return narration.section_of(subject)

    def fields(self, players: int, options: Options) -> Sequence[OptionField]:
        rules = Rules.CLASSIC if options.get("rules") == Rules.CLASSIC else Rules.GUIDE
        epidemics = options.get("epidemics", DEFAULT_EPIDEMICS[rules])
        verdicts = {n: difficulty.verdict(rules, players, n) for n in EPIDEMICS}
        verdict = next((verdicts[n] for n in EPIDEMICS if n == epidemics), "")
        rulesets = (
            Choice(
                each.value, rules_name(each), f"{_(_RULESETS[each])} {verdict * (each is rules)}"
            )
            for each in Rules
        )
        counts = (Choice(n, str(n), verdicts[n]) for n in EPIDEMICS)
        roles = (Choice(role.value, role_name(role), ability(role, rules)) for role in ROLES[rules])
        return (
            OptionField("rules", _("Rules"), choices=tuple(rulesets)),
            OptionField("epidemics", _("Epidemics"), choices=tuple(counts)),
            OptionField(
                "roles",
                _("Roles"),
                _("Drawn by lot unless you choose them."),
                tuple(roles),
                per_seat=True,
            ),
        )

    def minutes(self, players: int, options: Options) -> int:
        return 25 + 5 * players


WORDS: Final = PandemicWords()
