"""What a run has the table show and say."""

from play import promises
from play.round import Round, Step
from play.run import bar
from play.run.bet_size import BetSize
from play.run.content.bosses import Strikes, boss_of
from play.run.content.charms import charm_for
from play.run.content.twists import twist_for
from play.run.powers import Rule
from play.run.resolution import Acting, Status
from play.run.state import Run
from play.sitting import bet_again
from rules.machine import Reach, Roll
from rules.pouch import OwnDice, Pouch, WithPouch
from rules.touches import catch_to
from rules.wrapper import layer
from scenes.table.narrator import Narrator
from scenes.table.status import Goal, TableStatus, Token
from sounds.bank import Tune
from words.common import glossary
from words.run import build as build_words
from words.run import night as words
from words.table import sleights
from words.table.opponents import DEALER, Cue


def run_status(run: Run) -> TableStatus:
    tonight, twist, resolved = run.tonight, twist_for(run.offer), run.resolved
    held = run.purse + (run.round.stake if run.round else 0)
    rounds = max(1, tonight.rounds_left + tonight.rounds_played + tonight.caught)
    eye = None if tonight.eye is None else catch_to(tonight.eye)
    short_on_last_round = tonight.rounds_left == 1 and held < run.debt_after_round
    return TableStatus(
        sums=(),
        purse=run.purse,
        hoard=sum(dawn.debt for dawn in run.dawns),
        last_bet=_suggested_bet(run),
        bold_bet=run.bold_bet,
        goal=Goal(
            held,
            run.debt,
            tonight.rounds_left,
            rounds,
            tonight.sleights,
            eye,
            resolved.figures.sleights,
            run.night.stake,
        ),
        charms=tuple(_token(charm) for charm in resolved.charms if charm.status is not Status.SEALED),
        pouch=_pouch(run, resolved.dice),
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
    if run.tonight.bet_size is BetSize.BOLD:
        usual = max(usual, run.bold_bet)  # rounding the same share down may fall just short
    if short <= 0:
        return max(1, min(usual, -short))
    if run.tonight.rounds_left > 1:
        return max(1, usual)
    # Falling short ends the run, so gold is worth keeping back only for a round bought with a charm.
    return max(1, min(max(usual, short), run.purse) if run.pawnable else run.purse)


def _pouch(run: Run, dice: OwnDice) -> Pouch:
    """The pouch as the next throw will find it."""
    in_play = None if run.betting or run.round is None else layer(run.round.state, WithPouch)
    return in_play.pouch if in_play else Pouch(dice, run.tonight.resting).with_a_pair()


def _token(acting: Acting) -> Token:
    charm, original, figure = charm_for(acting.source), charm_for(acting.original), build_words.figure(acting)
    lines = (charm.text, build_words.state(acting), glossary.explained(charm.text))
    return Token(
        charm.id,
        charm.icon,
        charm.name,
        "\n".join(filter(None, lines)),
        acting.uses_left,
        acting.status is not Status.WORKING,
        "" if figure in ("×1", "+0") else figure,
        "" if original is charm else original.icon,
    )


def _seized(run: Run) -> tuple[str, ...]:
    boss = boss_of(run.night)
    sealed = [held.charm.icon for held in run.build.charms if held.id == run.tonight.sealed]
    return (*sealed, *boss.takes, *(each for toll in run.tolls for each in toll.takes)) if boss else ()


def sleight_instruction(run: Run, risky: bool) -> str:
    """Say what being caught would cost, or else that the run hangs on a touch."""
    round_ = run.round
    assert round_ is not None
    if (net := promises.last_word(round_, run.purse)) is not None and run.ruined_by(net):
        return words.LAST_CHANCE_OR_DRINK if bar.ready_drinks(run) else words.LAST_CHANCE
    if risky:
        return sleights.watched(words.penalty(run))
    if round_.state.number is None or isinstance(round_.prompt, Roll):
        return words.RED_DIE
    return words.FLICK_ONLY if Rule.NO_TIPS in run.resolved.rules else sleights.REACH_IN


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
