"""The parts that take a change of players from someone's wanting it to a step of the chain."""

from net.table.changing_players.consent import Consent
from net.table.changing_players.drafts import Drafts
from net.table.changing_players.forks import Forks
from net.table.changing_players.voter import Voter
from net.table.changing_players.votes import Votes
from net.table.context import Context
from net.table.messages import Stance
from net.table.play.gameplay import Gameplay


class PlayerChanges:
    def __init__(self, context: Context, play: Gameplay) -> None:
        self._play = play
        self.forks = Forks(context, play)
        self.votes = Votes(context, play, self.forks)
        self.consent = Consent(context, play)
        drafts = Drafts(context, play, self.forks)
        self.voter = Voter(context, play, self.consent, drafts, self.votes)

    def stance(self) -> Stance:
        consent = self.consent
        return Stance(self._play.prompts.hand, consent.wanted(), consent.refused, self.forks.sides)
