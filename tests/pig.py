"""Pig, the dice game: all that it takes to add a game. Roll for points, but a 1 loses them."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from core.flow import Chance, Decision, Outcome, Over, Play, Result
from core.game import Event, Game, State
from core.random_bot import RandomBot
from core.refusal import BadOptions, BadScenario, IllegalMove

GOAL = 30


class Reason(StrEnum):
    NOT_NOW = auto()
    NO_SUCH_TABLE = auto()
    NO_SCENARIOS = auto()


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: int
    pips: int


@dataclass(frozen=True)
class Sty(State):
    scores: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0
    rolling: bool = False

    def awaiting(self):
        if max(self.scores) >= GOAL:
            return Over(Result((self.scores.index(max(self.scores)),), "goal"))
        return Chance(6, "die") if self.rolling else Decision(self.turn)

    def legal_moves(self, seat, secrets):
        if self.awaiting() != Decision(seat):
            return ()
        return ("roll", "hold") if self.at_stake else ("roll",)

    def declare(self, seat, move, secrets):
        self.check(Play(seat, move))
        return Play(seat, move)

    def check(self, play):
        if play.move not in self.legal_moves(play.seat, {}) or play.claims:
            raise IllegalMove(Reason.NOT_NOW)

    def apply(self, given):
        match given:
            case Play(move=move):
                self.check(given)
                return (replace(self, rolling=True) if move == "roll" else self._bank()), ()
            case Outcome(0):
                return replace(self, at_stake=0)._bank(), (Rolled(self.turn, 1),)
            case Outcome(index):
                rolled = replace(self, at_stake=self.at_stake + index + 1, rolling=False)
                return rolled, (Rolled(self.turn, index + 1),)
        return self, ()

    def position(self):
        return vars(self).copy()

    def _bank(self):
        scores = list(self.scores)
        scores[self.turn] += self.at_stake
        return Sty(tuple(scores), (self.turn + 1) % len(scores))


class Pig(Game):
    name = "pig"
    version = 1
    players = range(2, 5)

    def settle(self, players, options):
        if options or players not in self.players:
            raise BadOptions(Reason.NO_SUCH_TABLE)
        return {}

    def start(self, players, options):
        return Sty((0,) * players)

    def bot(self, level, seed):
        return RandomBot(seed)

    def stage(self, scenario):
        raise BadScenario(Reason.NO_SCENARIOS)
