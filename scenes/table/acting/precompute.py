"""Works out what each pair and each touch would pay, while the dice before it are still rolling."""

from play import promises
from play.round import Round
from scenes.common.incremental import IncrementalTask

SLICE = 0.0015


class Precompute:
    def __init__(self) -> None:
        self._round: Round | None = None
        self._task: IncrementalTask[bool] | None = None

    def work(self, ahead: Round | None) -> None:
        """Do a little of the work for `ahead`, the sitting's round, which the presenter has yet to show."""
        if ahead is not self._round:  # a step was taken, and that is enough for this frame
            self._round, self._task = ahead, IncrementalTask(promises.rehearse(ahead)) if ahead else None
        elif self._task:
            self._task.work(SLICE)
