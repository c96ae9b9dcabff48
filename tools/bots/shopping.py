"""A visit to the fence: buy whatever most raises the build's worth, while anything does."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from play.run import fence, shop
from play.run.changes import Change, GainCharm
from play.run.content.dice import fanciness, place_of_worst
from play.run.resolution import Status, resolve
from play.run.shop import CharmWare, DieWare, Goods, Possession, Recarving, Work
from play.run.situation import Situation
from play.run.state import Run
from tools.bots.worth import Valuer

MOST_REROLLS, REROLL_WITH = 3, 6
MIDDLING = 3.4
USUAL_POUCH = 5


class Deal(NamedTuple):
    changes: list[Change]
    make: Callable[[], None]


def would_reroll(run: Run) -> bool:
    return run.shop.rerolls < MOST_REROLLS and run.build.favours >= REROLL_WITH + run.shop.reroll_price


def go_shopping(run: Run, valuer: Valuer) -> None:
    while True:
        _buy_from_the_stall(run, valuer)
        if not would_reroll(run):
            break
        fence.reroll(run)
    if run.sealed_at_dusk:
        run.build.move(valuer.least_useful(run.build.ids), 0)


def _buy_from_the_stall(run: Run, valuer: Valuer) -> None:
    """A ware that was not worth its price is not looked at again."""
    left = list(range(len(run.shop.wares)))
    while left:
        now = valuer.after(())
        gains = [
            (valuer.after(deal.changes) - now, at, deal) for at in left for deal in _deals(run, valuer, at)
        ]
        gains = sorted((each for each in gains if each[0] > 0), key=lambda each: -each[0])
        if gains:
            gains[0][2].make()
        left = list({at: None for _, at, _ in gains[1:]})


def _deals(run: Run, valuer: Valuer, at: int) -> Iterator[Deal]:
    ware, build = run.shop.wares[at], run.build
    if isinstance(ware, Work) and not fence.obstacle(run, at):
        yield from _work(run, at, ware)
    if not isinstance(ware, Goods) or ware.price > build.favours + 2:
        return
    sold: Possession | None = None
    if isinstance(ware, CharmWare) and not build.empty_slots:
        sold = valuer.least_useful(build.ids)
    elif isinstance(ware, DieWare) and len(build.dice) >= USUAL_POUCH:
        sold = place_of_worst(build.dice)
    if not fence.obstacle(run, at, sold):
        deal = shop.purchase(build, ware, sold)
        yield Deal(deal, partial(fence.buy, run, at, sold))
        if (
            isinstance(ware, CharmWare)
            and resolve(Situation(build.after(deal))).charm(ware.id).status is Status.ALONE
        ):
            yield Deal([*deal[:-1], GainCharm(ware.id, 0)], partial(_buy_and_put_first, run, at, ware, sold))


def _buy_and_put_first(run: Run, at: int, ware: CharmWare, sold: Possession | None) -> None:
    fence.buy(run, at, sold)
    run.build.move(ware.id, 0)


def _work(run: Run, at: int, ware: Work) -> Iterator[Deal]:
    """A middling number replaces the most outlying face, or a setting goes in the most middling."""
    dice = run.build.dice
    jobs = [
        (
            fanciness(die),
            abs(die.faces[side - 1].number - MIDDLING),
            -abs(face.number - MIDDLING),
            place,
            side,
            face,
        )
        for place, die in enumerate(dice)
        for side in range(1, die.sides + 1)
        for face in ware.results(die, side)
        if isinstance(ware, Recarving) or (not die.faces[side - 1].setting and die.sides <= 6)
    ]
    if jobs:
        *_, place, side, face = max(
            jobs, key=lambda job: job[:3] if isinstance(ware, Recarving) else (job[2], job[0])
        )
        yield Deal(shop.job(ware, place, side, face), partial(fence.buy_work, run, at, place, side, face))
