"""What to do next, and what it could bring. Every figure is the round's net, after all effects."""

from functools import lru_cache

from play import promises
from play.payouts import Cut
from play.promises import TWO_ONES, Cell
from play.round import Round
from play.terms import HOUSE_CUT, Terms
from rules.catalogue import GAMES
from rules.machine import Choice, Choose, Result
from words.common.numbers import amount, listed, sentence, spans
from words.games import GAME_WORDS
from words.games.outcomes import source_name


def question(game: str, prompt: Choose) -> str:
    return GAME_WORDS[game].questions[prompt.options[-1].choice]


def _totals(cells: list[Cell]) -> str:
    plain = [cell.total for cell in cells if cell.total != TWO_ONES]
    words = [spans(plain)] if plain else []
    return listed([*words, "two 1s"] if len(plain) < len(cells) else words)


def ending(net: int) -> str:
    return f"{'win' if net > 0 else 'lose'} {amount(abs(net))}" if net else "break even"


def _best_ending(round_: Round, net: int) -> str:
    """Charms that answer to the dice can only add to a win."""
    may_grow = any(scorer.trigger.hangs_on_dice for scorer in round_.terms.scorers)
    return f"{ending(net)}+" if net > 0 and may_grow else ending(net)


@lru_cache(maxsize=8)
def to_roll(round_: Round) -> str:
    """The totals that win, best prize first."""
    by_result: dict[Result, list[Cell]] = {result: [] for result in Result}
    for cell in promises.strip(round_):
        if cell.outcome:
            by_result[cell.outcome.result].append(cell)
    wins, safe = by_result[Result.WIN], by_result[Result.PUSH] + by_result[Result.DROP]
    if not wins:
        way_out = "fall to another lock" if by_result[Result.DROP] else "keep your bet"
        return f"No total wins: roll {_totals(safe)} to {way_out}" if safe else "No total wins this one"
    return _for_one_hand(wins) if round_.state.bets == 1 else _for_several_hands(round_, wins)


def _for_one_hand(wins: list[Cell]) -> str:
    by_prize: dict[int, list[Cell]] = {}
    for cell in wins:
        assert cell.gold is not None
        by_prize.setdefault(cell.gold.least, []).append(cell)

    def prize(gold: int) -> str:
        exact = all(cell.gold == (gold, gold) for cell in by_prize[gold])
        return amount(gold) if exact else f"{amount(gold)} or more"

    best, *others = sorted(by_prize, reverse=True)
    most = max(cell.gold.most for cell in wins if cell.gold)
    if len(by_prize) > 2 or most > best:
        return f"Roll {_totals(wins)} to win from {amount(min(by_prize))} to {amount(most)}"
    rest = "".join(f"; {_totals(by_prize[gold])} for {prize(gold)}" for gold in others)
    return f"Roll {_totals(by_prize[best])} to win {prize(best)}{rest}"


def _for_several_hands(round_: Round, wins: list[Cell]) -> str:
    """A cut is of the whole round's net, so no hand has a figure of its own to promise."""
    best = _best_ending(round_, promises.next_throw(round_).most)
    if len({cell.outcome.net for cell in wins if cell.outcome}) > 1:
        return f"A hand wins on {_totals(wins)}. At best you {best}"
    hands = "both hands" if round_.state.bets == 2 else "every hand"
    return f"Roll {_totals(wins)} with {hands} to {best}"


def offer(round_: Round, choice: Choice) -> str:
    """What an option comes to, in the same terms as its neighbour."""
    net = promises.option(round_, choice)
    if net is None:
        return "Settle this hand"
    if net.least == net.most:
        return sentence(ending(net.most))
    if net.least > 0:
        return f"Win {amount(net.least)} to {_best_ending(round_, net.most).removeprefix('win ')}"
    when = GAME_WORDS[round_.game].at_best
    counted_pot = GAMES[round_.game].one_pot and round_.terms.scorers and round_.settlement.net > 0
    worst = "lose it all" if counted_pot and net.least == -round_.bet else ending(net.least)
    return f"{sentence(_best_ending(round_, net.most))} {when}, or {worst}"


def verdict(net: int, who: str | None = None) -> str:
    if net == 0:
        return f"{who} breaks even" if who else "You break even"
    verb = "win" if net > 0 else "lose"
    return f"{f'{who} {verb}s' if who else f'You {verb}'} {amount(abs(net))}"


def small_print(game: str, terms: Terms) -> str:
    """What changes a round's gold beyond the pay table."""
    cuts = [payout for payout in terms.payouts(game) if isinstance(payout, Cut)]
    notes = [
        *(
            f"{'House' if cut.source == HOUSE_CUT else source_name(cut.source)} keeps {cut.percent}%"
            for cut in cuts
        ),
        GAME_WORDS[game].small_print(terms),
    ]
    return "\n".join(note for note in notes if note)
