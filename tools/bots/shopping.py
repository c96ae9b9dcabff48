"""A visit to the fence: buy whatever adds most to the build for its favours, and reroll for more."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from play.payouts import Extra
from play.run.build import MOST_FAVOURS, Held
from play.run.charm import Situation
from play.run.dice import with_face
from play.run.shop import RECARVING_PRICE, CharmWare, InlayWare, Recarving, resale
from play.run.state import Run
from rules.dice import Setting
from tools.bots.appraisal import FAVOUR, Appraisal

WORTH_A_LOOK = 5
TRIFLE = 0.01
CROWDING = 1.5
"""Between good deals a price counts for more, since a dear ware shuts out the others."""
FONDNESS = 1.5
"""The growth that a player who pursues a build sees in each of its charms, besides what it does."""


class Deal(NamedTuple):
    gain: float
    price: int
    close: Callable[[], None]


def in_order(charms: Sequence[Held]) -> list[Held]:
    """Those that add come before those that multiply."""
    return sorted(charms, key=lambda held: not isinstance(held.charm.effect_at(Situation()), Extra))


class Visit:
    def __init__(self, run: Run, appraisal: Appraisal, pursued: Collection[str] = ()) -> None:
        self._run, self._build, self._shop = run, run.build, run.shop
        self._appraisal, self._pursued = appraisal, pursued

    def shop(self) -> None:
        self._buy_the_best()
        while self._build.favours - self._shop.reroll_price >= self._worth_a_look:
            self._shop.reroll(self._build)
            self._buy_the_best()

    def arrange(self) -> None:
        """A boss who holds the leftmost charm is given the one that matters least."""
        build = self._build
        for place, held in enumerate(in_order(build.charms)):
            build.move(held.id, place)
        if self._run.night.seals_a_charm and build.charms:
            build.move(self.least_useful().id, 0)

    def least_useful(self) -> Held:
        return max(self._build.charms, key=lambda held: self._worth(self._without(held)))

    @property
    def _worth_a_look(self) -> int:
        """The favours that must be left after a reroll. After the last fence they are good for nothing."""
        return WORTH_A_LOOK + self._shop.rerolls if self._appraisal.fences_left else RECARVING_PRICE

    @property
    def _favour(self) -> float:
        """What one is worth if it is kept: less as the pouch fills, and next to nothing at the last fence."""
        if not self._appraisal.fences_left:
            return 0.002
        return FAVOUR * min(1, 2 - 2 * self._build.favours / MOST_FAVOURS)

    def _buy_the_best(self) -> None:
        """Each purchase changes what the rest are worth. A ware that was passed over is not weighed again."""
        wanted = list(range(len(self._shop.wares)))
        while True:
            favour, deals = self._favour, {at: self._deal(at) for at in wanted}
            good = [deal for deal in deals.values() if deal and deal.gain > max(favour * deal.price, TRIFLE)]
            if not good:
                return
            wanted = [at for at, deal in deals.items() if deal is None or deal in good]
            max(good, key=lambda deal: deal.gain - CROWDING * favour * deal.price).close()

    def _without(self, gone: Held | None) -> list[Held]:
        return [held for held in self._build.charms if held is not gone]

    def _worth(self, charms: Sequence[Held]) -> float:
        fondness = FONDNESS * sum(held.id in self._pursued for held in charms)
        return self._appraisal.worth(in_order(charms), self._build.dice) + fondness

    def _deal(self, at: int) -> Deal | None:
        ware = self._shop.wares[at]
        if isinstance(ware, CharmWare):
            return self._charm_deal(at, ware)
        if ware is None or self._shop.obstacle(self._build, at):
            return None
        return self._work_deal(at, ware)

    def _charm_deal(self, at: int, ware: CharmWare) -> Deal | None:
        build = self._build
        if build.full and all(self._shop.obstacle(build, at, id_) for id_ in build.ids):
            return None
        sold = self.least_useful() if build.full else None
        selling = sold.id if sold else None
        if self._shop.obstacle(build, at, selling):
            return None
        gain = self._worth([*self._without(sold), Held(ware.id)]) - self._worth(build.charms)
        price = ware.price - (resale(selling) if selling else 0)
        return Deal(gain, price, partial(self._shop.buy_charm, build, at, selling))

    def _work_deal(self, at: int, ware: Recarving | InlayWare) -> Deal | None:
        """A new number or a loose face is tried where hands go worst, and a setting where they go best."""
        charms, dice = in_order(self._build.charms), self._build.dice
        by_face, recarving = self._appraisal.by_face(charms, dice), isinstance(ware, Recarving)
        worst_first = isinstance(ware, Recarving) or ware.setting is Setting.LOOSE
        faces = [
            (die, side, face)
            for die, carving in enumerate(dice)
            for side, face in enumerate(carving, 1)
            if ware.worked(face) != face and (recarving or not face.setting)
        ]
        if not faces:
            return None
        die, side, face = (min if worst_first else max)(faces, key=lambda each: by_face[each[0], each[1] - 1])
        worked = with_face(dice, die, side, ware.worked(face))
        gain = self._appraisal.worth(charms, worked) - self._appraisal.worth(charms, dice)
        return Deal(gain, ware.price, partial(self._shop.buy_work, self._build, at, die, side))
