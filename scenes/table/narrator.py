"""The table's wording of a round, which a mode may change."""

from play.round import Round, Step
from words.table import prompts, sleights
from words.table.opponents import Cue


class Narrator:
    def instruction(self, text: str, round_: Round, player: str) -> str:
        """Word an instruction given during a round. `player` is a name at a party, and otherwise empty."""
        return text

    def watching(self, caught_to: int, roll: int | None) -> str:
        """Describe the die that may catch a sleight. `roll` is None until that die has stopped."""
        if roll is None:
            return sleights.dealer_looks(caught_to)
        return sleights.dealer_rolled(roll, roll <= caught_to)

    def verdict(self, round_: Round) -> str:
        """Say what a finished round won or lost."""
        return prompts.verdict(round_.net)

    def cue(self, step: Step) -> Cue | None:
        """Return anything besides a win, a loss or a sleight that the opponent should remark on."""
        return None
