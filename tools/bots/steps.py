"""Taking a run forward by asking a bot whatever the window would ask a player."""

from play.round import Round
from play.run import bar, visits
from play.run.position import Phase
from play.run.state import Run
from rules.felt import Felt
from rules.machine import Choice, Choose, Reach, Touch, Zone
from rules.pouch import WithPouch
from rules.sleights import WithSleights
from rules.wrapper import layer
from tools.bots.landings import flicked_in, thrown_at
from tools.bots.sensible import Sensible


def act(bot: Sensible, run: Run) -> None:
    """Take the run's next step."""
    if run.phase is Phase.TABLES:
        run.sit(bot.table(run))
    elif run.phase is Phase.PAID:
        run.leave_dawn()
    elif run.phase is Phase.PATRON:
        open_ = [answer for answer in visits.talk(run).answers if not visits.obstacle(run, answer)]
        visits.give(run, bot.answer(run, open_).id)
    elif run.phase is Phase.FENCE:
        bot.shop(run)
        run.leave_fence()
    elif run.phase is Phase.WON:
        run.retire()
    elif drink := bot.drink(run):
        bar.drink(run, drink)
    elif run.round is None or run.betting:
        _between_rounds(bot, run)
    else:
        _in_round(bot, run, run.round)
        if run.round.over:
            bot.lately.append(run.round)


def open_choices(run: Run, prompt: Choose) -> list[Choice]:
    return [choice for choice, _ in prompt.options if not run.shortfall(choice)]


def _between_rounds(bot: Sensible, run: Run) -> None:
    if run.may_move_on:
        run.move_on()
    elif run.can_pawn:
        run.pawn(bot.pawn(run))
    elif run.can_bet and (bet := bot.bet(run)):
        run.bet(bet)
    else:
        run.face_dawn()


def _in_round(bot: Sensible, run: Run, round_: Round) -> None:
    if isinstance(round_.prompt, Choose):
        run.choose(bot.choice(run, round_, open_choices(run, round_.prompt)))
    elif isinstance(round_.prompt, Reach):
        move = bot.touch(run, round_, round_.prompt.options)
        assert isinstance(round_.state, WithSleights)
        zone = round_.state.lying(move).zone if isinstance(move, Touch) else Zone.OPEN
        run.touch(move, (), flicked_in(zone, bot.random))
    elif (pouch := layer(round_.state, WithPouch)) and round_.state.number is not None:
        (pick, aim), (felt,) = bot.throw(run, round_, pouch), round_.terms.only(Felt)
        run.throw((), pick if pouch.picking else None, thrown_at(felt.radii, aim, bot.random))
    else:
        run.throw()
