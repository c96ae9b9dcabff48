"""The coach of the guided first night, and of the second night's first bet."""

from play.round import Round
from play.run.state import Run
from rules.machine import Choice
from scenes.common.context import Context
from scenes.table.coach import GAUGE, STRIP, Coach, Hint, Topic
from words.run import guide as words


class Guide(Coach):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run.game)
        self._run = run

    def hint(self, topic: Topic, round_: Round) -> Hint | None:
        run = self._run
        if run.night_number > 1:
            sizing = topic is Topic.BET and run.tonight.rounds_played == int(self._teaching)
            return Hint(words.SECOND_NIGHT, "half") if sizing else super().hint(topic, round_)
        lesson = self._lesson(topic, round_) if self._run.guided else None
        return Hint(*lesson, self._skip, makes_primary=lesson[0] == words.TIP) if lesson else None

    def _skip(self) -> None:
        self._run.guided = False

    def _lesson(self, topic: Topic, round_: Round) -> tuple[str, str] | None:
        run, played = self._run, self._run.tonight.rounds_played
        match topic:
            case Topic.PAY:
                return words.PAY_UP, "pay_up"
            case Topic.BET if played < 2:
                return (words.the_debt(run.debt), GAUGE) if played else (words.FIRST_BET, "bet")
            case Topic.BET if run.tonight.rounds_left > 1:
                return words.BET_ON, "amount"
            case Topic.ROLL if not played:
                return words.first_roll(round_.state.number or 0), STRIP
            case Topic.ROLL if played == 1 and round_.state.bets == 1:
                return words.KICK, STRIP
            case Topic.REACH if played == 1 and not round_.facts.touches:
                return words.TIP, "tip_0"
            case Topic.REACH if run.tonight.sleights:
                return words.FLICK_OR_LIE, ""
            case Topic.CHOOSE:
                return words.STAND, Choice.STAND
        return None
