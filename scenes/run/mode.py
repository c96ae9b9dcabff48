"""What a run has the table show and say."""

from play import promises
from play.round import Round, Step
from play.run.bosses import Strikes, boss_of
from play.run.build import Held
from play.run.state import Run
from play.run.twists import twist_for
from play.sitting import bet_again
from rules.machine import Reach, Roll
from rules.pouch import Pouch, WithPouch
from rules.touches import catch_to
from rules.wrapper import layer
from scenes.table.narrator import Narrator
from scenes.table.status import DEALER, Goal, TableStatus, Token
from sounds.bank import Tune
from words.common import glossary
from words.run import build as build_words
from words.run import night as words
from words.table import sleights
from words.table.opponents import Cue


def run_status(run: Run) -> TableStatus:
    tonight, twist = run.tonight, twist_for(run.offer)
    held = run.purse + (run.round.stake if run.round else 0)
    rounds = max(1, tonight.rounds_left + tonight.rounds_played + tonight.caught)
    eye = None if tonight.eye is None else catch_to(tonight.eye)
    short_on_last_round = tonight.rounds_left == 1 and held < run.debt_after_round
    return TableStatus(
        sums=(),
        purse=run.purse,
        hoard=sum(dawn.debt for dawn in run.dawns),
        last_bet=_suggested_bet(run),
        goal=Goal(
            held,
            run.debt,
            tonight.rounds_left,
            rounds,
            tonight.sleights,
            eye,
            run.sleights_held,
            run.night.stake,
        ),
        charms=tuple(_token(run, charm) for charm in run.working_charms),
        pouch=_pouch(run),
        twist=(twist.name, glossary.with_meanings(twist.text)),
        seized=_seized(run),
        foreseen=run.foreseen,
        opponent=run.night.boss or DEALER,
        night=run.night_number,
        tune=Tune.SHORT if short_on_last_round else Tune.BOSS if run.night.boss else Tune.CALM,
    )


def _suggested_bet(run: Run) -> int:
    if run.foreseen and run.preview(1, run.foreseen).state.number is None:
        return 1
    usual, short = max(bet_again(run.last_bet, run.purse), run.fair_bet), run.debt_after_round - run.purse
    if run.tonight.rounds_left > 1 or run.purse >= run.debt:
        return max(1, usual)
    # Falling short ends the run, so gold is worth keeping back only for a round bought with a charm.
    may_pawn = run.build.charms and not run.pawned
    return max(1, min(max(usual, short), run.purse) if may_pawn else run.purse)


def _pouch(run: Run) -> Pouch:
    """The pouch as the next throw will find it."""
    in_play = None if run.betting or run.round is None else layer(run.round.state, WithPouch)
    return in_play.pouch if in_play else Pouch(run.dice, run.tonight.resting).with_a_pair()


def ruins(run: Run, net: int) -> bool:
    """Whether the round in play would leave the player unable to pay at dawn, if it ended with this net."""
    left = run.purse + (run.round.stake if run.round else 0) + net
    return left == 0 or (run.tonight.rounds_left == 1 and left < run.debt_after_round)


def _token(run: Run, held: Held) -> Token:
    charm, idle = held.charm, run.is_idle(held)
    lines = (charm.text, build_words.state(run, held, idle), glossary.explained(charm.text))
    return Token(held.id, charm.icon, charm.name, "\n".join(filter(None, lines)), run.uses_left(held), idle)


def _seized(run: Run) -> tuple[str, ...]:
    boss = boss_of(run.night)
    sealed = [held.charm.icon for held in run.build.charms if held.id == run.tonight.sealed]
    return (*sealed, *boss.takes) if boss else ()


def sleight_instruction(run: Run, risky: bool) -> str:
    """Say what being caught would cost, or else that the run hangs on a touch."""
    round_ = run.round
    assert round_ is not None
    if (left := promises.let_lie(round_)).over and ruins(run, left.net):
        return words.LAST_CHANCE
    if risky:
        return sleights.watched(words.penalty(run))
    return (
        words.RED_DIE if round_.state.number is None or isinstance(round_.prompt, Roll) else sleights.REACH_IN
    )


class RunNarrator(Narrator):
    def __init__(self, run: Run) -> None:
        self._run = run

    def verdict(self, round_: Round) -> str:
        return words.caught(round_.net) if round_.facts.caught else super().verdict(round_)

    def cue(self, step: Step) -> Cue | None:
        run, round_ = self._run, step.round
        short_with_one_left = run.tonight.rounds_left == 1 and 0 < run.purse < run.debt
        if round_.over and short_with_one_left and not round_.facts.caught:
            return Cue.LAST_ROUND
        return Cue.RULE if self._boss_rule_applies(round_) else None

    def _boss_rule_applies(self, round_: Round) -> bool:
        run, boss, just_bet = self._run, boss_of(self._run.night), not round_.moves
        match boss and boss.strikes:
            case Strikes.AT_ONCE:
                return just_bet and not run.tonight.rounds_played and bool(_seized(run))
            case Strikes.BET_AT_LIMIT:
                return just_bet and round_.bet == run.offer.limit
            case Strikes.BET_AT_LEAST:
                return just_bet and 100 * (round_.bet - 1) < (run.purse + round_.bet) * run.night.least_share
            case Strikes.REACH:
                return isinstance(round_.prompt, Reach) and not round_.facts.touches
            case Strikes.ROUND_END:
                return round_.over and not round_.facts.caught
        return False
