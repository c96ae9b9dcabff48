"""The coach of the guided first night, and of the second night's first bet."""

from play import promises
from play.round import Round
from play.run.first_night import Lesson
from play.run.state import Run
from rules.machine import Choice, Reach, TouchOption, Zone
from scenes.common.context import Context
from scenes.table.coach import GAUGE, STRIP, Coach, Hint, Topic
from words.run import guide as words

BEFORE = {
    Lesson.THROW: words.FIRST_BET,
    Lesson.TIP: words.BET_AGAIN,
    Lesson.AIM: words.SLEIGHTS_RETURN,
    Lesson.RED_DIE: words.LAST_LESSON,
}
"""What is said as the bet of each lesson is placed."""


class Guide(Coach):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run.game)
        self._run = run

    def hint(self, topic: Topic, round_: Round) -> Hint | None:
        run = self._run
        if run.night_number > 1:
            sizing = topic is Topic.BET and run.tonight.rounds_played == int(self._teaching)
            return Hint(words.SECOND_NIGHT, "bold") if sizing else super().hint(topic, round_)
        hint = self._lesson(topic, round_) if run.guided else None
        return hint._replace(skip=self._skip) if hint else None

    def _skip(self) -> None:
        self._run.guided = False

    def _lesson(self, topic: Topic, round_: Round) -> Hint | None:
        run, untouched = self._run, not round_.facts.touches and not round_.facts.throws
        match topic, run.lesson:
            case Topic.PAY, _:
                return Hint(words.PAY_UP, "pay_up")
            case Topic.CHOOSE, _:
                return Hint(words.STAND, Choice.STAND)
            case Topic.BET, None:
                return Hint(words.BET_ON, "amount") if run.tonight.rounds_played == len(Lesson) else None
            case Topic.BET, Lesson.PICK:
                return Hint(words.the_debt(run.debt), GAUGE)
            case Topic.BET, lesson if lesson is not None:
                return Hint(BEFORE[lesson], "bet")
            case Topic.ROLL, Lesson.THROW:
                return Hint(words.first_roll(round_.state.number or 0), STRIP)
            case Topic.ROLL, Lesson.PICK if untouched:
                return Hint(words.PICK, "die_4")
            case Topic.ROLL, Lesson.TIP if untouched:
                return Hint(words.TIP_ROLL, "roll")
            case Topic.ROLL, Lesson.AIM if untouched:
                return Hint(words.AIM, Zone.LIGHT, makes_primary=True)
            case Topic.REACH, Lesson.TIP if untouched:
                return Hint(words.TIP, touch=_cheapest_rescue(round_))
            case Topic.REACH, Lesson.AIM if untouched:
                return Hint(words.GREED)
            case Topic.REACH, Lesson.RED_DIE if untouched and isinstance(round_.prompt, Reach):
                return Hint(words.RED_DIE, touch=round_.prompt.options[0])
        return None


def _cheapest_rescue(round_: Round) -> TouchOption | None:
    assert isinstance(round_.prompt, Reach)
    tips = (option for option in round_.prompt.options if option.touch.side)
    nets = {each: promises.if_turned(round_, each, each.touch.side or 0).net for each in tips}
    return min(
        (each for each in nets if nets[each] > 0), key=lambda each: (each.cost, -nets[each]), default=None
    )
