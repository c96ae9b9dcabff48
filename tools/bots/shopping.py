"""A visit to the fence: buy whatever most raises the build's growth at the coming tables, while any does."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial

from play.run.build import Build, Held
from play.run.night import Offer
from play.run.shop import CharmWare, InlayWare, Recarving, fits
from play.run.state import Run
from tools.bots.appraisal import outlook

WORTH_A_FAVOUR = 0.04
"""In the logarithm of what a night multiplies the purse by, like every worth here."""
PURSUED = 1.0
SIDES_TRIED = 3
MOST_REROLLS = 2
REROLL_WITH = 6

Deal = tuple[Build, int, Callable[[], None]]
"""The build that a purchase would leave, its price, and the purchase."""


class Visit:
    def __init__(self, run: Run, pursued: Collection[str] = ()) -> None:
        self._run, self._pursued = run, pursued
        coming = (offer for night in run.nights[run.night_number - 1 :] for offer in night.offers)
        by_game: dict[str, Offer] = {}
        for offer in coming:
            by_game.setdefault(offer.game, offer)
        self._offers = list(by_game.values())

    def worth(self, build: Build) -> float:
        """The best table counts most, since the player chooses among them."""
        outlooks = (outlook(build, offer, self._run.character.sleights) for offer in self._offers)
        nights = [each.growth * each.rounds for each in outlooks]
        favours = sum(held.charm.favours for held in build.charms) * (
            len(self._run.nights) - self._run.night_number
        )
        extras = sum(
            held.charm.dusk.gold / 30 + PURSUED * (held.id in self._pursued) for held in build.charms
        )
        return (max(nights) + sum(nights) / len(nights)) / 2 + WORTH_A_FAVOUR * favours + extras

    def least_useful(self) -> Held:
        build = self._run.build
        return max(build.charms, key=lambda held: self.worth(_without(build, held)))

    def shop(self) -> None:
        shop, build = self._run.shop, self._run.build
        while True:
            now = self.worth(build)
            gains = [
                (self.worth(after) - now - WORTH_A_FAVOUR * price, buy) for after, price, buy in self._deals()
            ]
            gain, buy = max(gains, key=lambda each: each[0], default=(0, None))
            if buy and gain > 0:
                buy()
            elif shop.rerolls < MOST_REROLLS and build.favours >= REROLL_WITH + shop.reroll_price:
                shop.reroll(build)
            else:
                return

    def _deals(self) -> Iterator[Deal]:
        shop, build = self._run.shop, self._run.build
        sold = self.least_useful() if build.full else None
        for at, ware in enumerate(shop.wares):
            if isinstance(ware, CharmWare) and not shop.obstacle(build, at, sold.id if sold else None):
                kept = _without(build, sold).charms
                buy = partial(shop.buy_charm, build, at, sold.id if sold else None)
                yield replace(build, charms=[*kept, Held(ware.id)]), ware.price, buy
            elif isinstance(ware, Recarving | InlayWare) and not shop.obstacle(build, at):
                yield from self._work(at, ware)

    def _work(self, at: int, ware: Recarving | InlayWare) -> Iterator[Deal]:
        """A number replaces a die's most outlying face, and a setting goes in its most middling."""
        build = self._run.build
        faces = [
            (abs(face.number - 3.6), place, side)
            for place, die in enumerate(build.dice)
            for side, face in enumerate(die.faces, 1)
            if not face.setting and fits(ware, die, side)
        ]
        for _, place, side in sorted(faces, reverse=isinstance(ware, Recarving))[:SIDES_TRIED]:
            die = build.dice[place]
            dice = (
                *build.dice[:place],
                die.with_face(side, ware.worked(die.faces[side - 1])),
                *build.dice[place + 1 :],
            )
            buy = partial(self._run.shop.buy_work, build, at, place, side)
            yield replace(build, dice=dice, worked=build.worked + 1), ware.price, buy


def _without(build: Build, gone: Held | None) -> Build:
    return replace(build, charms=[held for held in build.charms if held is not gone])
