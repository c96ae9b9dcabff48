"""What to do next, and what it could bring."""

from play.round import Round, Terms
from rules.catalogue import GAMES
from rules.machine import Choice, Choose, Done, Result
from rules.outlook import TWO_ONES, strip
from words.numbers import amount, listed, spans

CHOICES = {
    Choice.WALK: "Walk away",
    Choice.DEEPER: "Go deeper",
    Choice.CROWBAR: "Crowbar",
    Choice.BAREHANDED: "Barehanded",
    Choice.STAND: "Stand",
    Choice.SPLIT: "Split",
    Choice.LEGENDARY: "Legendary",
}
_QUESTIONS = {
    Choice.DEEPER: "Walk away with the pot, or stake it all on the next vault",
    Choice.BAREHANDED: "The last vault: the crowbar adds a d4, and changes the odds",
    Choice.SPLIT: "Stand on it, or split it into two hands",
    Choice.LEGENDARY: "Stand, or go Legendary: four fresh hands, eight dice",
}


def question(prompt: Choose) -> str:
    return _QUESTIONS[prompt.options[-1].choice]


def _totals(totals: list[int]) -> str:
    plain = [total for total in totals if total != TWO_ONES]
    words = [spans(plain)] if plain else []
    return listed([*words, "two 1s"] if TWO_ONES in totals else words)


def to_roll(round_: Round) -> str:
    """The totals that win, best prize first."""
    state = round_.state
    wins: dict[int, list[int]] = {}
    safe = []
    for total, outcome, _ in strip(state):
        if outcome and outcome.result is Result.WIN:
            prize = round_.gold(state.net + outcome.net) if state.staked == 1 else outcome.net * round_.bet
            wins.setdefault(prize, []).append(total)
        elif outcome and outcome.result is not Result.LOSE:
            safe.append(total)
    if not wins:
        return f"No total wins: roll {_totals(safe)} to escape" if safe else "No total wins this one"
    best, *others = sorted(wins, reverse=True)
    rest = "".join(f"; {_totals(wins[prize])} for {amount(prize)}" for prize in others)
    lead = "Roll" if state.staked == 1 else "Each hand: roll"
    return f"{lead} {_totals(wins[best])} to win {amount(best)}{rest}"


def offer(round_: Round, choice: Choice) -> str:
    """What an option costs, and what it could bring."""
    later = round_.after(choice)[0]
    if isinstance(later.prompt, Done):
        return f"{'Win' if later.net >= 0 else 'Lose'} {amount(abs(later.net))}"
    if choice is Choice.STAND:
        return "Settle this hand"
    best = amount(later.gold(later.state.net + later.state.prize))
    if cost := later.stake - round_.stake:
        return f"Pay {amount(cost)}, win up to {best}"
    if choice is Choice.DEEPER:
        return f"Risk {amount(round_.bet + round_.gold(round_.state.net))}, win {best}"
    return f"Free: {len(later.state.hand_dice)} dice, win {best}"


def verdict(net: int, who: str | None = None) -> str:
    if net == 0:
        return f"{who} breaks even" if who else "You break even"
    verb = "win" if net > 0 else "lose"
    return f"{f'{who} {verb}s' if who else f'You {verb}'} {amount(abs(net))}"


def small_print(game: str, terms: Terms) -> str:
    """What changes a round's gold beyond the pay table."""
    hundred = Round(game, 100, Terms(bonuses=terms.bonuses))
    gain, loss = hundred.gold(1), -hundred.gold(-1)
    cut = GAMES[game].cut(terms.rules)
    notes = {
        f"House keeps {cut}%": cut,
        f"Wins +{gain - 100}%": gain > 100,
        f"Losses −{100 - loss}%": loss < 100,
        "Odds ride on the pot": "vault_payout" in GAMES[game].readings
        and terms.rules.vault_payout == "let_it_ride",
    }
    return "\n".join(note for note, applies in notes.items() if applies)
