"""What a rival does. It draws nothing, so the table can show a rival's bet before it is placed."""

from play import promises
from play.party.standing import SITS_OUT, Player, Standing
from play.party.story import scores
from play.party.story.values import Temperament
from play.round import Round
from play.sitting import Limits
from rules.machine import Choice, Choose, Reach, Result, Touch, TouchOption
from rules.sleights import WithSleights

SHARES = {Temperament.CAUTIOUS: 20, Temperament.SHREWD: 10, Temperament.RECKLESS: 4, Temperament.STUBBORN: 15}
"""A rival's usual bet is one part in so many of their purse."""


def wager(now: Standing, player: Player) -> int:
    """A stubborn rival doubles after a loss. Any but a cautious one bets enough to catch up in a contest."""
    assert player.rival is not None
    temperament, rules, last = player.rival.temperament, now.in_force, player.round
    if player.gold < rules.least or now.is_banned(player):
        return SITS_OUT
    bet = player.gold // SHARES[temperament]
    if temperament is Temperament.STUBBORN and last and last.net < 0:
        bet = 2 * last.bet
    if now.contest and temperament is not Temperament.CAUTIOUS:
        rounds_left = max(1, now.contest.rounds - scores.rounds_begun(now))
        bet = max(bet, _behind(now, player) // rounds_left + 1)
    return Limits(rules.least, min(player.gold, rules.most or player.gold)).clamp(bet)


def choice(now: Standing, player: Player) -> Choice:
    round_ = player.round
    assert player.rival and round_ and isinstance(round_.prompt, Choose)
    safe, *_, bold = round_.prompt.options
    if bold.cost * round_.bet > player.gold:
        return safe.choice
    last_chance = now.contest is not None and scores.rounds_begun(now) >= now.contest.rounds
    desperate = last_chance and 0 < _behind(now, player) >= round_.after(safe.choice).round.net
    daring = {
        Temperament.CAUTIOUS: False,
        Temperament.SHREWD: desperate,
        Temperament.RECKLESS: True,
        Temperament.STUBBORN: desperate or player.won_tonight < 0,
    }
    return bold.choice if daring[player.rival.temperament] else safe.choice


def sleight(round_: Round) -> Touch | None:
    """The touch that is likeliest to save a losing hand, for a rival who has one to make."""
    state = round_.state
    if not (isinstance(round_.prompt, Reach) and isinstance(state, WithSleights)):
        return None
    if promises.let_lie(round_).net > 0:
        return None

    def chance(option: TouchOption) -> float:
        lying = state.lying(option.touch)
        losing = state.worth(lying)[0] is Result.LOSE
        return losing * len(state.better_sides(option)) / (1 if option.touch.side else lying.die.sides)

    best = max(round_.prompt.options, key=chance)
    return best.touch if chance(best) else None


def _behind(now: Standing, player: Player) -> int:
    results = scores.results(now)
    return max(results.values()) - results[player] if player in results else 0
