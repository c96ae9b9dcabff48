"""The animations on the felt that are not dice: coins changing hands, an effect firing, and Legendary."""

from collections.abc import Iterable
from itertools import cycle
from math import pi, sin
from typing import NamedTuple

from play.round import Round
from scenes.table.acting.opponent import Opponent
from scenes.table.acting.stage import Animation
from scenes.table.acting.tray import Tray
from sprites import lettering
from sprites.canvas import Canvas, Point
from sprites.furniture import coins_in
from sprites.theme import BANNER, EMBER, GOLD, HEADING, MINT, TITLE, Type
from ui.motion import Act, ease_in
from words.common.numbers import signed
from words.games.outcomes import source_name
from words.run import night
from words.table import labels as table_words
from words.table import sleights
from words.table.opponents import Cue

NET = (0.5, 0.86)
"""A round's net rises from this point, given as shares of the tray's width and height."""
FIRST_LINE, QUICKEST_LINE = 0.5, 0.25
NOTES = 8
TOAST_SECONDS = 1.5


def _count_type(line: int) -> Type:
    return TITLE.sized(30 + 4 * min(line, NOTES))


class Fuss(NamedTuple):
    """How the room takes a win."""

    sound: str
    coins: int = 0
    """The coins that fountain from the middle of the felt."""
    shake: float = 0
    toasts: int = 0
    """The tankards that are raised at the near edge."""
    cheer: str = ""

    @property
    def big(self) -> bool:
        return self.toasts > 0


FUSSES = {
    0: Fuss("coins"),
    5: Fuss("win", 6, 2),
    30: Fuss("jackpot", 16, 5, 2, "cheer"),
    100: Fuss("jackpot", 28, 9, 4, "cheer"),
    400: Fuss("legendary", 36, 14, 8, "roar"),
}
"""By the least percentage of the night's debt that earns each."""
PLAIN_WIN, PLAIN_BIG_WIN = Fuss("win"), Fuss("jackpot", 24, 0, 2)


def fuss_for(round_: Round, debt: int | None) -> Fuss | None:
    """Outside a run there is no debt, and a win is measured against its bet."""
    if round_.net <= 0:
        return None
    if debt is None:
        return PLAIN_BIG_WIN if round_.won_big else PLAIN_WIN
    return list(FUSSES.values())[heat_of(round_.net, debt)]


def heat_of(gold: int, debt: int) -> int:
    """Return the place among the `FUSSES` of a win of this much."""
    return sum(100 * gold >= share * debt for share in FUSSES) - 1


class Celebrations:
    def __init__(self, animation: Animation, tray: Tray, opponent: Opponent) -> None:
        self._opponent, self._tween = opponent, animation.script.tween
        self.piles: dict[str, Point] = dict.fromkeys(("purse", "stake", "hoard"), (0, 0))
        self._to_preload = cycle([*map(_count_type, range(1, NOTES + 1)), BANNER])
        self.slap = self._slapped = 0.0
        """These say how far the dealer's hand has come down, from 0 to 1, and where across the tray."""
        self._toasts, self._toast_left = 0, 0.0
        self._sounds, self._particles, self._tray = animation.sounds, animation.particles, tray
        self.flashes: dict[str, float] = {}
        """This maps the source of each effect that has just fired to the seconds for which it still glows."""

    @property
    def active(self) -> bool:
        return bool(self.flashes or self._toast_left)

    def update(self, seconds: float) -> None:
        self._toast_left = max(0, self._toast_left - seconds)
        self.flashes = {name: left - seconds for name, left in self.flashes.items() if left > seconds}

    def preload(self, canvas: Canvas) -> None:
        """Load the digits of one of the sizes that a win is counted in. Call it in idle frames."""
        type_ = next(self._to_preload)
        lettering.preload(type_.face, round(type_.size * canvas.scale), "+0123456789,")

    def stake(self, bet: int) -> None:
        self._sounds.play("coin")
        self._particles.coins(self.piles["purse"], self.piles["stake"], min(6, bet))

    def announce(self, source: str, at: Point | None = None) -> Act:
        """Name the effect that has just changed a die or an outcome, with sparks."""
        x, y = at or self._tray.rect.center
        self.flashes[source] = 1.0
        self._sounds.play("charm")
        self._particles.burst("spark", (x, y), 10, 60)
        self._particles.say(source_name(source), (x, y - 1.6 * self._tray.radius), HEADING, GOLD, 0.7)
        yield 0.55

    def sleight_earned(self, at: Point) -> None:
        self._sounds.play("sleight")
        self._particles.burst("spark", at, 8, 50)
        self._particles.say(sleights.EARNED, at, HEADING, MINT, 0.9)

    def hook(self, source: str, text: str, at: Point | None) -> None:
        """Show that a charm or a die has done something lasting. A die's word rises from the felt."""
        self.flashes[source] = 1.0
        self._sounds.play("charm", 0.5)
        self._particles.say(text, at or self._tray.spot(*NET), HEADING, MINT, 1.2)

    def cut(self, source: str) -> None:
        self.flashes[source] = 1.0
        if source == self._opponent.who:
            self._opponent.react(Cue.RULE)
            self._particles.coins(self.piles["stake"], self._opponent.hands, 6)

    def count(self, net: int, line: int) -> Act:
        """Show one line of a receipt. Each line sounds a note higher and passes a little quicker."""
        seconds = max(QUICKEST_LINE, FIRST_LINE - 0.04 * line)
        self._sounds.play(f"count{min(line, NOTES)}")
        colour = GOLD if net > 0 else EMBER
        self._particles.say(signed(net), self._tray.spot(*NET), _count_type(line), colour, seconds)
        yield seconds

    def sleight(self, helpers: Iterable[str]) -> None:
        self.flashes |= dict.fromkeys(helpers, 1.0)
        self._sounds.play("sleight")
        self._opponent.react(Cue.SLEIGHT)

    def looked(self, caught: bool, at: Point) -> Act:
        """Show whether the dealer saw the sleight, beside the dealer's die at `at`."""
        self._opponent.react(Cue.CAUGHT if caught else Cue.UNSEEN)
        if not caught:
            self._sounds.play("unseen")
            self._particles.say(sleights.UNSEEN, (at[0], at[1] - 1.4 * self._tray.radius), HEADING, MINT, 0.9)
            yield 0.8

    def caught(self, at: Point) -> Act:
        rect, self._slapped = self._tray.rect, self._tray.share(at).x
        yield self._tween(self, 0.14, ease_in, slap=1)
        self._sounds.play("caught")
        self._particles.shake(10)
        self._particles.burst("puff", at, 8, 110)
        type_ = BANNER.sized(min(72, rect.width / 6))
        self._particles.say(sleights.CAUGHT, self._tray.spot(*NET), type_, EMBER, 1.7)
        yield 1.6
        yield self._tween(self, 0.3, slap=0)

    def draw(self, canvas: Canvas) -> None:
        if self._toast_left:
            self._draw_toasts(canvas)
        if self.slap:
            rect, zoom = self._tray.rect, self._tray.radius / 30
            with canvas.clipped(rect):
                y = rect.y - 110 * zoom + (rect.height * 0.46 + 110 * zoom) * self.slap
                canvas.sprite("dealer-hand", (self._tray.spot(self._slapped, 0)[0], y), zoom)

    def _draw_toasts(self, canvas: Canvas) -> None:
        """Tankards rise from the near edge, from both ends inward, and sink again."""
        rect, done = self._tray.rect, 1 - self._toast_left / TOAST_SECONDS
        zoom = rect.height / 330
        with canvas.clipped(rect):
            for index in range(self._toasts):
                rank, right = divmod(index, 2)
                raised = min(1, 2.2 * sin(pi * max(0, done - 0.05 * rank) / (1 - 0.05 * rank)))
                across = 0.06 + 0.085 * rank
                x = rect.x + rect.width * (1 - across if right else across)
                y = rect.bottom + zoom * (60 - raised * (150 - 22 * rank + 6 * sin(22 * done + index)))
                canvas.sprite(f"toast-{'right' if right else 'left'}-{rank % 2}", (x, y), zoom)

    def covered(self) -> Act:
        """Celebrate that the purse has reached the night's debt."""
        rect = self._tray.rect
        yield 0.5
        self._sounds.play("unlock")
        self._opponent.speech = ""  # it would lie under the banner
        self._particles.say(
            night.COVERED, self._tray.spot(0.5, -0.02), BANNER.sized(min(60, rect.width / 8)), MINT, 1.4
        )
        self._particles.burst("coin", rect.midtop, 22, rect.width * 0.4)

    def legendary(self) -> Act:
        middle, width = self._tray.rect.center, self._tray.rect.width
        self._sounds.play("legendary")
        yield 0.4
        self._particles.say(table_words.LEGENDARY, middle, BANNER.sized(min(78, width / 6)), GOLD, 1.7)
        for reach in (0.3, 0.45, 0.6):
            self._particles.burst("spark", middle, 16, width * reach, 1.3)
            self._particles.burst("star", middle, 6, width * reach)
            self._particles.shake(14 * reach)
            yield 0.35

    def payout(self, round_: Round, fuss: Fuss | None, counted: bool) -> None:
        """Move the coins, and show the net unless it was `counted`. Its sound plays even after a skip."""
        tray, effects, net = self._tray, self._particles, round_.net
        purse, stake, hoard = self.piles["purse"], self.piles["stake"], self.piles["hoard"]
        big = fuss is not None and fuss.big
        self._sounds.hushed = False
        self._sounds.play(fuss.sound if fuss else "lose" if net else "push")
        if not round_.facts.caught and net:
            self._opponent.react(Cue.BIG_WIN if big else Cue.PLAYER_WON if net > 0 else Cue.PLAYER_LOST)
        effects.coins(stake, hoard if net < 0 else purse, min(6, round_.bet))
        if fuss:
            effects.coins(hoard, purse, min(18, coins_in(net), 3 + fuss.coins if counted else 18))
            effects.burst(
                "coin", tray.rect.center, fuss.coins, tray.rect.width * 0.45, seconds=fuss.coins / 30
            )
            effects.shake(fuss.shake)
            self._toasts, self._toast_left = fuss.toasts, TOAST_SECONDS * (big and not effects.calm)
        if fuss and fuss.cheer:
            self._sounds.play(fuss.cheer)
        if net and not counted:
            type_ = BANNER if big else TITLE.sized(42 if net > 0 else 32)
            at = tray.spot(0.5, 0.4) if tray.fixed else tray.spot(*NET)
            effects.say(signed(net), at, type_, GOLD if net > 0 else EMBER, 1.5)
