"""Counts a winning hand in the middle of the felt, each face and charm jumping as it adds its part."""

from play.payouts import Cut
from play.round import Round
from play.settlement import payout_lines
from rules.count import HandWon, Part
from scenes.table.acting.celebrations import NOTES, Celebrations, heat_of
from scenes.table.acting.stage import Animation
from scenes.table.acting.tray import JUMP_SECONDS, Tray
from scenes.table.parts.count import CountPlaque, Term
from sprites.canvas import Point
from sprites.theme import EMBER, HEADING, SKY
from ui.motion import Act
from words.table import count as words

FIRST_BEAT, QUICKEST_BEAT, QUICKENING = 0.56, 0.16, 0.88
"""Each step of a round's count is quicker than the one before, so that a long count stays short."""
FLARE = 0.3
"""The count lingers so much longer on a step that takes the win into a grander frame."""
PART_TYPE = HEADING.sized(28)


class Counting:
    def __init__(self, animation: Animation, tray: Tray, celebrations: Celebrations) -> None:
        self._sounds, self._particles = animation.sounds, animation.particles
        self._tray, self._celebrations = tray, celebrations
        self.plaque: CountPlaque | None = None
        self.charms: dict[str, Point] = {}
        """Where each charm is on the screen."""
        self.debt = 1
        self._beats = 0

    def clear(self) -> None:
        self.plaque, self._beats = None, 0

    def hand(self, hand: HandWon, round_: Round, live: bool) -> Act:
        count, bet = hand.count, round_.bet
        if live and count.parts:
            self._show(CountPlaque(bet, count.up_to(0), words.outcome(hand), count.up_to(0).gold(bet)))
            yield self._beat()
            for counted, part in enumerate(count.parts, 1):
                so_far, term = count.up_to(counted), Term.ODDS if part.adds else Term.MULTIPLIER
                hotter = self._show(CountPlaque(bet, so_far, words.part(part), so_far.gold(bet), term))
                self._jump(hand, part)
                if hotter:
                    self._flare()
                yield self._beat() + FLARE * hotter
        caption = words.BEFORE_THE_CUT if round_.terms.first(Cut) else words.sources(hand)
        self._show(CountPlaque(bet, count, caption, count.gold(bet)))
        yield self._beat() if live and self._tray.hands > 1 else 0

    def total(self, round_: Round, live: bool) -> Act:
        """Finish on the round's net, if that is not just one hand's count."""
        if round_.net <= 0:
            self.plaque = None
            return
        plaque = self.plaque
        if plaque is None or plaque.gold != round_.hands_net:
            self._show(plaque := CountPlaque(round_.bet, None, words.IN_ALL, round_.hands_net))
            yield self._beat() if live else 0
        for line in payout_lines(round_.hands_net, round_.terms.payouts(round_.game)):
            self._show(plaque._replace(caption=words.cut(line), gold=line.after))
            if live:
                self._celebrations.cut(line.source)
                yield FIRST_BEAT

    def _show(self, plaque: CountPlaque) -> bool:
        """Return whether the gold has grown into one of the grander frames."""
        was, heat = self.plaque.heat if self.plaque else 0, heat_of(plaque.gold, self.debt)
        self.plaque = plaque._replace(heat=heat)
        return heat > max(was, 1)

    def _flare(self) -> None:
        heat, rect = self.plaque.heat if self.plaque else 0, self._tray.rect
        self._sounds.play("charm")
        self._particles.shake(3 * heat)
        for side in (0.14, 0.86):
            self._particles.burst("star", self._tray.spot(side, 0.3), 2 * heat, rect.width * 0.12)

    def _beat(self) -> float:
        self._beats += 1
        self._sounds.play(f"count{min(self._beats, NOTES)}")
        return max(QUICKEST_BEAT, FIRST_BEAT * QUICKENING ** (self._beats - 1))

    def _jump(self, hand: HandWon, part: Part) -> None:
        tray, at = self._tray, self.charms.get(part.source)
        self._celebrations.flashes |= dict.fromkeys(filter(None, (part.source, part.again)), 1.0)
        if part.slot is not None:
            die = hand.win.dice[part.slot].die
            tray.piece(die).jumping = 0 if self._particles.calm else JUMP_SECONDS
            x, y = tray.spot_of(die)
            at = at or (x + (2 if part.slot else -2) * tray.radius, y)
        if at:
            self._particles.say(words.change(part), at, PART_TYPE, SKY if part.adds else EMBER, 0.6)
            self._particles.burst("spark", at, 4, 36)
        if not part.adds:
            self._particles.shake(min(5, part.times / 100))
