"""What the player can do at the fence."""

from play.run import shop
from play.run.build import Obstacle
from play.run.changes import Change, Favours
from play.run.position import Phase
from play.run.powers import Moment
from play.run.shop import CharmWare, DieWare, DrinkWare, Goods, Possession, Work
from play.run.state import Run
from rules.dice import Face
from rules.machine import Refused


def obstacle(run: Run, index: int, selling: Possession | None = None) -> Obstacle | None:
    """Why a ware cannot be bought, even if something is sold to pay and make room for it."""
    ware, build = run.shop.wares[index], run.build
    if ware is None:
        return Obstacle.GONE
    return build.obstacle_to(
        shop.purchase(build, ware, selling) if isinstance(ware, Goods) else [Favours(-ware.price)]
    )


def tradable(run: Run, ware: Goods) -> list[Possession]:
    """What might be sold in this ware's place."""
    if isinstance(ware, DieWare):
        return [*range(len(run.build.dice))]
    return [*run.build.ids] if isinstance(ware, CharmWare) else [*run.drinks]


def buy(run: Run, index: int, selling: Possession | None = None) -> None:
    ware = run.shop.wares[index]
    if not isinstance(ware, Goods) or selling not in (None, *tradable(run, ware)):
        raise Refused("that cannot be bought")
    _deal(run, shop.purchase(run.build, ware, selling), None if isinstance(ware, DrinkWare) else selling)
    run.shop.wares[index] = None


def buy_work(run: Run, index: int, place: int, side: int, face: Face) -> None:
    ware = run.shop.wares[index]
    if not isinstance(ware, Work) or face not in ware.results(run.build.dice[place], side):
        raise Refused("that face cannot be worked so")
    _deal(run, shop.job(ware, place, side, face))
    run.shop.wares[index] = None


def sell(run: Run, sold: Possession) -> None:
    """A player who is talking to a patron may sell too, to make room for what is offered."""
    _deal(run, shop.sale(run.build, sold), sold)


def reroll(run: Run) -> None:
    run.expect(Phase.FENCE)
    _deal(run, [Favours(-run.shop.reroll_price)])
    run.shop.rerolls += 1
    run.shop.restock(run.seed, run.night_number, run.resolved)


def _deal(run: Run, deal: list[Change], sold: Possession | None = None) -> None:
    run.expect(Phase.FENCE, Phase.PATRON)
    if run.build.obstacle_to(deal):
        raise Refused("there are too few favours for that, or no room")
    responses = [] if sold is None else run.resolved.responses(Moment.SALE)
    run.apply(deal)
    run.respond(responses)
    run.deeds.charms_sold += isinstance(sold, str)
