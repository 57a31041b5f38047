"""Playing a step out: what each event shows, and for how long."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from core.flow import Seat
from core.game import Event
from core.payday import events as e
from core.payday.claims import hand_of
from core.payday.components import DIE_SIDES
from core.payday.rules.deals import Hammer
from core.payday.tabletop import Tabletop
from tui.app.table.pauses import Pause, Suspense
from tui.payday.drawing.faces import event_face, for_you_alone
from tui.payday.drawing.shown import PaySight, Shown
from tui.payday.moments import opening
from tui.payday.moments.effects import advance
from tui.payday.moments.everyday import card_for
from tui.payday.moments.scenes import scene_of
from tui.payday.moments.spotlights import Act, build_up, climax
from tui.text import _, isolate

_TUMBLES: Final = (2, 5, 1, 4)
_TUMBLE_SECONDS: Final = 0.07
_STEP_SECONDS: Final = 0.1
_GLANCE_SECONDS: Final = 0.45
_CARD_SECONDS: Final = 1.0
_STEPS_SEARCHED: Final = 40

_THROWS: Final = e.Rolled | e.Rerolled | e.LotteryRolled | e.YardSaleRolled
_IN_A_SCENE: Final = e.BidMade | e.Withdrew | e.Staked | e.StakeDoubled | e.LeftLottery
_PAYMENTS: Final = e.WindfallPaid | e.Collected | e.DaylightBonusPaid | e.InterestPaid


class Staging:
    def __init__(self, sight: PaySight) -> None:
        self.shown = Shown(sight, sight.state.table)
        self.place = 0.0
        """Where on the board a big moment goes."""
        self._card_unread = False
        """Whether the viewer has drawn an event card, which is dealt a step later."""
        self.follow(sight)

    def follow(self, sight: PaySight) -> None:
        """Show the end of a step."""
        shown, before = self.shown, self.shown.sight
        if shown.told and sight.state is before.state and before.prompt and not sight.prompt:
            # The viewer's own move is being played out, and only its prompt has gone.
            shown.sight = sight
            return
        table = sight.state.table
        self.shown = shown = Shown(sight, table.copy(), cursor=shown.cursor)
        shown.card, shown.pips, shown.face = scene_of(shown), table.pips, table.face
        # The dice stay as they last fell, through the next player's first choice.
        if throws := [x for x in shown.latest(_STEPS_SEARCHED) if isinstance(x, _THROWS)]:
            self._lay_dice(throws[-1])
        self._credit_last_bidder(table)
        if sight.prompt:
            self._card_unread = False

    def play_out(self, event: Event, after: Tabletop) -> Iterator[Pause]:
        self.shown.reach, self.shown.changes = (), {}
        yield from self._read_new_card()
        yield from self._lead_up_to(event)
        self._tell(event, after)
        if isinstance(event, e.Withdrew):
            self._credit_last_bidder(after)
        yield from self._dwell_on(event)

    def _read_new_card(self) -> Iterator[Pause]:
        shown, view = self.shown, self.shown.sight.view
        if not self._card_unread or shown.told or view is None:
            return
        self._card_unread, player = False, shown.table.players[view.seat]
        if player.hand and player.hand[-1] in view.secrets:
            face = event_face(hand_of(player, view.secrets)[-1].id, shown.badge(view.seat))
            under, shown.card = shown.card, replace(face, text=[*face.text, for_you_alone()])
            yield Suspense(2 * _CARD_SECONDS)
            shown.card = under

    def _lead_up_to(self, event: Event) -> Iterator[Pause]:
        shown = self.shown
        if isinstance(event, _THROWS):
            lottery = isinstance(event, e.LotteryRolled)
            die, two = shown.table.rules.die, isinstance(event, e.Rolled) and event.face
            for turn in _TUMBLES * (2 if lottery else 1):
                shown.pips = (event.pips + turn - 1) % DIE_SIDES + 1
                shown.face = die[shown.pips - 1] if two else None
                yield Suspense(_TUMBLE_SECONDS)
            self._lay_dice(event)
        elif isinstance(event, e.Moved):
            shown.card, step = None, 1 if event.day > event.origin else -1
            for day in range(event.origin + step, event.day, step):
                shown.table.players[event.seat].day = day
                yield Suspense(_STEP_SECONDS)
        for act in build_up(shown, event):
            yield from self._perform(act)

    def _perform(self, act: Act) -> Iterator[Pause]:
        shown, spotlight = self.shown, replace(act.spotlight, place=self.place)
        shown.card = None
        self._credit(act.occasion, act.seat)
        yield from spotlight.with_confetti() if act.confetti else [spotlight]
        shown.moment = ""

    def _credit(self, occasion: str, seat: Seat) -> None:
        self.shown.moment = f"{occasion} · {isolate(self.shown.sight.names[seat])}"

    def _credit_last_bidder(self, table: Tabletop) -> None:
        """Once the bidding is over, the table is not waiting for whoever withdrew last."""
        for step in table.agenda:
            if isinstance(step, Hammer):
                self._credit(_("Auction"), step.seat)

    def _lay_dice(self, throw: e.Rolled | e.Rerolled | e.LotteryRolled | e.YardSaleRolled) -> None:
        self.shown.pips = throw.pips
        self.shown.face = throw.face if isinstance(throw, e.Rolled) else None

    def _tell(self, event: Event, after: Tabletop) -> None:
        shown, players = self.shown, self.shown.table.players
        cash = [player.cash for player in players]
        advance(shown.table, event, after)
        shown.told.append(event)
        shown.changes = {seat: player.cash - cash[seat] for seat, player in enumerate(players)}
        if isinstance(event, e.EventDrawn) and event.seat == shown.sight.you:
            self._card_unread = True

    def _dwell_on(self, event: Event) -> Iterator[Pause]:
        shown = self.shown
        if act := climax(shown, event):
            yield from self._perform(act)
        elif isinstance(event, e.FirstPlayerChosen):
            yield opening.starting(shown, event)
        elif card := card_for(shown, event):
            shown.card = card
            yield _GLANCE_SECONDS if isinstance(event, e.GiftGiven) else _CARD_SECONDS
        elif isinstance(event, _IN_A_SCENE):
            shown.card = shown.card and scene_of(shown)
            if event.seat != shown.sight.you:
                yield _GLANCE_SECONDS
        elif isinstance(event, _THROWS | _PAYMENTS):
            yield _GLANCE_SECONDS
        elif isinstance(event, e.Moved):
            yield 2 * _STEP_SECONDS
