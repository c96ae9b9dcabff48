"""A party's round: its bets, its prompts and its summary."""

from play.party.disguise import last_hands
from play.party.standing import Check, Player, Standing
from play.party.story import pledges, scores, tactics
from play.round import Round
from play.sitting import Limits
from rules.catalogue import GAMES
from rules.machine import HandRolled, HandSettled, HouseRolled, Kind
from rules.sleights import DealerLooked
from words.common.numbers import amount, listed, plural, signed
from words.games import GAME_WORDS
from words.games.outcomes import NAMES
from words.party import story
from words.table import prompts
from words.table.sleights import percent

HOUSE, BANK = "House", "Bank"
SIT_OUT = "Sit out"
SAME_AGAIN = "Same again"
HOUSE_ROLLS = "House rolls"
ALL_LOST = "Every bet is lost"
NOBODY_CAN_BET = "Nobody can cover the lowest bet"
BANK_BROKEN = "The bank is broken! Refill it to play on"
REFILL = "Refill the bank"
BETS_ARE_IN = "The bets are in. Tap a stake to change it"
NOBODY_HAS_BET = "Everyone sits out. Tap a seat to bet"
CAUGHT = "Caught"
FLICKED_DIE = "The flicked die"
UNDER_THE_CUP = "Under the cup"
SHOW_DICE = "Show the dice"
ON_A_PHONE = "Or tap any seat"
CONFIRM = "Press again to stake it."
MOST_THROWS = 2


def invitation(name: str, limits: Limits, coin: str) -> str:
    return f"{name}: bet {amount(limits.least)} to {amount(limits.most)} {coin}, or sit out"


def only_things(name: str) -> str:
    return f"{name} has no gold to bet, but could stake a thing"


def cut_short(name: str) -> str:
    return f"No more dice to enter. {name}: press a button to bet"


def bet_of(name: str) -> str:
    return f"{name}'s bet"


def bet_hint(limits: Limits, coin: str, bet: int | None) -> str:
    return f"Bet {bet:,} {coin}." if bet else f"From {amount(limits.least)} to {amount(limits.most)} {coin}."


def for_how_many(repeaters: int, unanswered: int, seated: int) -> str:
    return (
        "Everyone"
        if repeaters == seated
        else "The rest"
        if repeaters == unanswered
        else f"{repeaters} of them"
    )


def addressed(name: str, hand: int | None, prompt: str) -> str:
    whom = name if hand is None else f"{name}, hand {hand + 1}"
    return f"{whom}: {prompt}" if prompt else ""


def answer(player: Player, now: Standing) -> str:
    """A player's answer for the coming round."""
    if now.cashed_out:
        return "–"
    if now.is_banned(player):
        return "Banned"
    if player.rival:
        return amount(wager) if (wager := tactics.wager(now, player)) else "Broke"
    if player.wager is None:
        return "?" if player in now.unanswered else "Broke"
    return amount(player.wager) if player.wager else "Out"


def tags(now: Standing, player: Player, in_round_: bool) -> list[str]:
    """What else is true of a seat, the most pressing first."""
    thing = player.staked if in_round_ and player.round else player.pledge
    results, leads = scores.results(now), scores.leaders(now) == [player] and scores.rounds_begun(now) > 0
    owed = sum(loan.owed for loan in now.loans if loan.borrower == player.id)
    lent = sum(loan.owed for loan in now.loans if loan.lender == player.id)
    said = (
        next((each.name for each in now.things if each.id == thing), ""),
        f"{'leads' if leads else 'score'} {signed(results[player])}" if player in results else "",
        f"owes {amount(owed)}" if owed else "",
        f"lent {amount(lent)}" if lent else "",
    )
    return [each for each in said if each]


def purse_tag(player: Player) -> str:
    return f"has {amount(player.gold)}"


def in_round(player: Player) -> str:
    """A player's stake, or what has become of it."""
    return _in_play(player.round) + (f", next {amount(player.wager)}" if player.wager else "")


def waiting_for(names: list[str]) -> str:
    return f"Waiting for {listed(names, 'and')}"


def act_for(name: str, betting: bool) -> str:
    return f"{'Bet' if betting else 'Play'} for {name}"


def rolls_in(seconds: int) -> str:
    return f"The bets are in. The house rolls in {seconds}"


def _in_play(round_: Round | None) -> str:
    if round_ is None:
        return "Out"
    if round_.over:
        return signed(round_.net) if round_.net else "Push"
    return amount(round_.stake)


def verdict(now: Standing, player: Player, round_: Round, who: str | None = None) -> str:
    """A thing that was staked and lost is named, since its worth never left the purse."""
    worth = pledges.forfeited(player, round_)
    thing = next((thing.name for thing in now.things if worth and thing.id == player.staked), None)
    if thing is None:
        return prompts.verdict(round_.net, who)
    gold = round_.net + worth
    besides = f" and {amount(-gold)}" if gold < 0 else f", with {amount(gold)} back" if gold else ""
    return f"{f'{who} loses' if who else 'You lose'} {thing}{besides}"


def summary_title(now: Standing) -> str:
    rolls = [player.round.moves[0] for player in now.players if player.round and player.round.moves]
    number = (
        f" · {GAME_WORDS[now.game].number} {rolls[0]}" if rolls and GAMES[now.game].one_house_roll else ""
    )
    return f"Round {now.number}{number}"


def staked(round_: Round) -> str:
    hands = round_.state.bets
    return f"Bet {amount(round_.bet)}{f' ×{hands}' if hands > 1 else ''}"


def rolled(round_: Round, with_house: bool) -> str:
    """Such as "4+5", or where the house rolls for each, "3+4 at 5, 6+6 at 7"."""
    if round_.facts.caught:
        return last_dice(round_)
    throws, number = [], 0
    for event in round_.events:
        if isinstance(event, HouseRolled):
            number = event.number
        elif isinstance(event, HandRolled):
            throws.append("+".join(map(str, event.faces)) + (f" at {number}" if with_house else ""))
    if with_house and len(throws) > MOST_THROWS:
        return f"{len(throws)} throws, last {throws[-1]}"
    return ", ".join(throws if with_house else throws[-round_.state.bets :]) or "No throw"


def last_dice(round_: Round) -> str:
    """The player's latest throw as it lies, though the game may not have read it."""
    return ", ".join("+".join(map(str, faces)) for faces in last_hands(round_))


def outcome(round_: Round) -> str:
    if round_.facts.caught:
        return CAUGHT
    kinds = [e.outcome.kind for e in round_.events if isinstance(e, HandSettled | HouseRolled)]
    names = [NAMES[kind] for kind in kinds if kind is not Kind.NUMBER]
    return ", ".join(dict.fromkeys(names[-round_.state.bets :])) + " (sleight)" * bool(round_.facts.touches)


def check(check: Check) -> str:
    return f"d20{check.bonus:+} against {check.difficulty}".replace("-", "−")


def reach_in(player: Player) -> str:
    left = f"{plural(player.sleights, 'sleight')} left"
    return (
        f"{left}. Caught {percent(player.caught_to)} of the time" if player.check else f"Touch a die? {left}"
    )


def checking(name: str, check_: Check | None, caught_to: int, roll: int | None) -> str:
    if roll is None:
        return f"{name} rolls {check(check_) if check_ else 'the check'}"
    total = story.total(roll, check_.bonus if check_ else 0)
    against = f", against DC {check_.difficulty}" if check_ else ""
    return f"{total}{against}: {'caught' if roll <= caught_to else 'unseen'}"


def last_check(player: Player, round_: Round) -> str:
    """How the round's latest check went. It is empty if there has been none."""
    looks = [event for event in round_.events if isinstance(event, DealerLooked)]
    return checking(player.name, player.check, looks[-1].caught_to, looks[-1].roll) if looks else ""


def checks_die(name: str) -> str:
    return f"{name}'s d20, with no bonus"
