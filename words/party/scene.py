"""Setting the scene: places, named things, a contest and the house's die."""

from play.party.standing import KeptPlace, Player, Standing
from play.party.story import scores
from play.party.story.values import Contest, Load, Place, Thing
from rules.catalogue import GAMES
from rules.ratio import Ratio
from words.common.labels import Question, short_name
from words.common.numbers import amount, listed, percent, plural, signed
from words.games import GAME_WORDS
from words.party import story
from words.party.money import coins, copper

TITLE = "The scene"


def in_brief(now: Standing) -> str:
    return (
        "A contest is on"
        if now.contest
        else plural(len(now.rivals), "rival")
        if now.rivals
        else "Place, rivals"
    )


# Places
THIS_PLACE, TAVERN, DEALER, KEEP_NAMES = "This place", "Tavern", "Dealer", "Name them"
FACE, TAP_THE_FACE = "Face", "Tap to pick another face."
NAME_TAVERN, NAME_DEALER, PICK_A_FACE = "The tavern's name", "The dealer's name", "Pick a face"
PLACES, NEW_PLACE, GO, FORGET = "Places", "New place", "Go there", "Forget it"
PLACES_MEANING = "Each keeps its own game, rules, limits, bank, die and rivals."


def places(now: Standing) -> str:
    return f"{plural(len(now.other_places), 'other')} kept" if now.other_places else "Go somewhere new"


def portrait(who: str) -> str:
    return f"The {who}" if who != "quill" else "The moneylender"


def deals_here(place: Place) -> str:
    return f"{story.dealer(place)} deals here."


def about_place(kept: KeptPlace) -> str:
    rivals = f" · {plural(len(kept.rivals), 'rival')}" * bool(kept.rivals)
    return f"{short_name(kept.game)} · {story.dealer(kept.place)}{rivals}"


def forgetting(kept: KeptPlace) -> Question:
    return Question(
        "Forget this place?", f"{story.tavern(kept.place)}'s rules and bank will be gone.", FORGET
    )


# Things
THINGS, ADD_THING, NAME_THING, OWNER = ("Named things", "Add a thing", "A name for all to see", "Who has it?")
THING, WORTH, TO, HAND_A_THING = "Thing", "Worth", "To", "Hand a thing over"
STAKE_MEANING = "A win is paid in gold. A loss leaves the thing with the house."
STAKE_A_THING, TO_WHOM = "Stake a thing", "Who gets it?"
THINGS_MEANING = "A thing can be bet at its worth, put in a contest's pot, or handed over."
THE_HOUSE, HAND_OVER, REMOVE, STAKE, AT_STAKE = (
    "The house",
    "Hand it over",
    "Take it out",
    "Stake it",
    "At stake",
)


def things(count: int) -> str:
    return plural(count, "thing") if count else "A horse, a secret"


def worth_of(thing: str) -> str:
    return f"The worth of {thing}"


def worth_hint(now: Standing, worth: int | None) -> str:
    return f"{copper(worth, now.coin)}." if worth else "What it counts for as a bet or a buy-in."


def about_thing(now: Standing, thing: Thing) -> str:
    owner = THE_HOUSE if thing.owner is None else now.player(thing.owner).name
    return f"{copper(thing.worth, now.coin)} · {AT_STAKE if thing.id in now.at_stake else owner}"


def with_worth(now: Standing, thing: Thing) -> str:
    return f"{thing.name} ({copper(thing.worth, now.coin)})"


def stake(thing: Thing) -> str:
    return f"Stake {thing.name}"


def as_a_bet(now: Standing, thing: Thing) -> str:
    return f"As a bet of {amount(now.bet_for(thing))}"


# A contest
CONTEST, BUY_IN, ROUNDS, PRIZE, NO_PRIZE = "Contest", "Buy-in", "Rounds", "A prize besides", "None"
CONTEST_NOTE, UNDER_WAY = "For a pot", "Under way"
ROUNDS_MEANING, MOST_MEANING = "A tie is played off.", "While it lasts. 0 is no limit."
PRIZE_MEANING, BEGIN = "One of the named things.", "Begin it"
AWARD, CALL_OFF, CALL_OFF_NOTE = "Award the pot", "Call it off", "Buy-ins go back"
WITHDRAW, PAY_IN, NOT_ENTERED = "Withdraw", "Buy in", "Not in it"
ENTRIES_OPEN = "Until the house rolls, anyone may withdraw or put up a thing instead."


def contest_terms(now: Standing, buy_in: int) -> str:
    able = [player for player in now.seated if player.gold >= buy_in and not now.is_banned(player)]
    short = [player.name for player in now.seated if player.gold < buy_in]
    lacking = f" {listed(short, 'and')} cannot pay." if short else ""
    pot = f"With {len(able)} in, the pot is {coins(buy_in * len(able), now.coin)}."
    return f"Whoever wins most at the table takes it all. {pot}{lacking}"


def spoils(now: Standing, contest: Contest) -> str:
    return story.spoils(contest.pot, (now.thing(id_).name for id_ in contest.things), now.coin)


def contest_round(now: Standing, contest: Contest, in_round: bool) -> str:
    """The round that is being played, or is next."""
    number = scores.rounds_begun(now) + (not in_round)
    if scores.decided(now) and not in_round:
        return "The contest is over"
    return (
        f"Contest: round {number} of {contest.rounds}" if number <= contest.rounds else "Contest: tie-break"
    )


def contest_standing(now: Standing, contest: Contest) -> str:
    leaders = scores.leaders(now) if scores.rounds_begun(now) else []
    names, pot = [player.name for player in leaders], f"For {spoils(now, contest)}."
    if not leaders:
        return pot
    best = signed(scores.results(now)[leaders[0]])
    return f"{pot} {listed(names, 'and')} {'are tied' if names[1:] else 'leads'}, at {best}."


def award_to(now: Standing) -> str:
    names = [player.name for player in scores.leaders(now)]
    return f"To {listed(names, 'and')}" if names else "Nobody is left: it goes back"


def entry(now: Standing, contest: Contest, player: Player) -> str:
    """What a player has put in, or once it has begun, how they stand."""
    if (entrant := contest.entrant(player.id)) is None or player not in scores.results(now):
        return NOT_ENTERED
    if scores.rounds_begun(now):
        return f"Score {signed(scores.results(now)[player])}"
    return coins(entrant.gold, now.coin) if entrant.thing is None else now.thing(entrant.thing).name


def your_entry(now: Standing, contest: Contest, player: Player) -> str:
    return (
        f"You are in, for {entry(now, contest, player)}"
        if contest.entrant(player.id)
        else "You are not in it"
    )


def about_entry(now: Standing, contest: Contest, player: Player) -> str:
    if contest.entrant(player.id) or player.gold >= contest.buy_in:
        return ENTRIES_OPEN
    return f"It takes {coins(contest.buy_in, now.coin)}, or a thing that is worth as much."


def put_up(thing: Thing) -> str:
    return f"Put up {thing.name}"


# The house's die
LOAD, LOAD_NOTE = "Crooked die", "For your eyes only"
LOAD_WARNING = Question(
    "For your eyes only",
    "The next sheet shows whether the house's die is loaded. Your own link under Invite does so in private.",
    "Show it",
)
FAVOURS, WEIGHT, TO_FIND = "It favours the", "Times as often", "DC to find it"
FAVOURS_MEANING = "A 1 ends the round for the house."
LOAD_IT, HONEST, IS_HONEST, IS_LOADED = "Load it", "An honest die", "The die is honest", "The die is loaded"
NO_LOAD_ON_REAL = "The house rolls a real die, which this does not change."
CALL_OUT, CALL_OUT_NOTE, CALLED_OUT = "Call out the die", "Once an evening", "Has looked tonight"
CALL_OUT_MEANING = "A check to see whether the house's die is loaded. Everyone is told what it finds."


def loaded_odds(game: str, load: Load, fair: Ratio, loaded: Ratio) -> str:
    sides = next((sides for sides in GAMES[game].house_dice if sides >= load.face), load.face)
    often = Ratio.of(load.weight, sides + load.weight - 1)
    comes_up = (
        f"The d{sides} shows {load.face} in {percent(often)} of rolls, not {percent(Ratio.of(1, sides))}."
    )
    returns = f"{GAME_WORDS[game].name} then returns {percent(loaded, '+')}, not {percent(fair, '+')}."
    return f"{comes_up} {returns}"


def calls_out(name: str) -> str:
    return f"{name} looks at the die"
