"""What a deal is worth to a run, whether it comes from the fence or from a patron."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import log
from statistics import fmean

from play.round import Round
from play.run import changes, shop
from play.run.build import Build
from play.run.changes import Change
from play.run.content.stakes import STAKES
from play.run.night import Offer
from play.run.powers import Moment
from play.run.resolution import resolve
from play.run.schedule import NIGHTS
from play.run.situation import Situation
from play.run.state import Run
from tools.bots.appraisal import outlook

ROUNDS_AT_EACH = 18
"""How many rounds of each game a build is tried on."""
FAVOUR, DRINK, PURSUED = 0.13, 1.1, 3.0
"""Like every worth here, these are in the logarithm of what each night to come multiplies the purse by."""


class Valuer:
    def __init__(self, run: Run, lately: Sequence[Round], pursued: Collection[str] = ()) -> None:
        """The rounds in `lately` are played through a build's hooks, to see how it would grow."""
        self._run, self._lately, self._pursued = run, lately, pursued
        self._nights = max(1, NIGHTS + 1 - run.night_number)
        self._conditions = [run.character, *STAKES[: run.stakes + 1], *filter(None, [run.challenge])]
        by_game: dict[str, Offer] = {}
        for offer in (offer for night in run.nights[run.night_number - 1 :] for offer in night.offers):
            by_game.setdefault(offer.game, offer)
        self._offers = list(by_game.values())
        self._strengths: dict[object, float] = {}
        self._least_useful: dict[tuple[str, ...], str] = {}

    def after(self, deal: Iterable[Change]) -> float:
        """The worth of the build that these changes would leave."""
        deal = list(deal)
        build = self._run.build.after(deal)
        lasting = self._matured(replace(build, pacts=[]))
        worth = (
            self._strength(lasting)
            + self._favour * lasting.favours
            + DRINK * len(lasting.drinks) / self._nights
        )
        if build.pacts:
            worth += self._pacts(replace(lasting, pacts=build.pacts)) / self._nights
        debt = sum(log(change.percent / 100) for change in deal if isinstance(change, changes.Debt))
        kept = sum(id_ in self._pursued for id_ in (*build.ids, *build.named_dice))
        return worth - 1.5 * debt / self._nights + PURSUED * kept

    def least_useful(self, charms: Sequence[str]) -> str:
        """The charm that would be missed least. It is judged afresh only when the charms are others."""
        if (key := tuple(charms)) not in self._least_useful:
            self._least_useful[key] = max(charms, key=lambda id_: self.after(shop.sale(self._run.build, id_)))
        return self._least_useful[key]

    @property
    def _favour(self) -> float:
        return FAVOUR if self._nights > 1 else 0.02

    def _pacts(self, build: Build) -> float:
        """A wager is taken to be won half of the time."""
        nights = (Situation(build), Situation(build, rounds_left=9, risks=9, times_the_debt=999))
        settled = (change for now in nights for _, change in resolve(now).responses(Moment.DAWN))
        favours = sum(each.count for each in settled if isinstance(each, changes.Favours)) / len(nights)
        favours -= 2 * resolve(nights[0]).figures.charm_price
        tonight = self._strength(build) - self._strength(replace(build, pacts=[]))
        return tonight + self._favour * favours * self._nights

    def _matured(self, build: Build) -> Build:
        """The build as its hooks would leave it halfway through the nights to come, up to two nights on."""
        for _ in range(min(2, (self._nights + 1) // 2)):
            resolved = resolve(Situation(build))
            responses = resolved.responses(Moment.DUSK) + resolved.responses(Moment.DAWN) * (self._nights > 1)
            responses += resolved.responses(Moment.DRINK) + resolved.responses(Moment.SALE)
            for round_ in self._lately:
                then = replace(resolved, now=resolved.now._replace(facts=round_.facts, net=round_.net))
                responses += then.responses(Moment.FAIR_ROUND) + then.responses(Moment.ROUND)
            if not responses:
                break
            build = build.after(change for _, change in responses)
        return build

    def _strength(self, build: Build) -> float:
        """The best table counts most, since the player chooses among them."""
        key = (*((held.id, held.grown) for held in build.charms), build.dice, build.worked, *build.pacts)
        if key not in self._strengths:
            nights = [outlook(build, self._conditions, offer, ROUNDS_AT_EACH).night for offer in self._offers]
            self._strengths[key] = (
                0.3 * max(nights) + 0.7 * fmean(nights) if self._nights > 1 else fmean(nights)
            )
        return self._strengths[key]
