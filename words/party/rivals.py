"""The rivals: setting one up, and what they say. A remark follows only from what everyone has seen."""

from enum import IntEnum, auto
from typing import NamedTuple

from play.party.standing import Player, Standing
from play.party.story import scores
from play.party.story.rivals import CHECKS, SLEIGHTS, SeatRival
from play.party.story.values import Cheating, Rival, Temperament
from words.party.money import coins
from words.table.sleights import percent

RIVALS, ADD, SEAT, SEND_AWAY = "Rivals", "Add a rival", "Seat them", "Send away"
MEANING = "A rival sits beside the party with a purse of their own, and plays, talks and may cheat."
NAME, PURSE, TEMPERAMENT, CHEATS = "Name", "Purse", "Temperament", "Cheats"
NAME_RIVAL, SECRET, SECRET_MEANING = "The rival's name", "Secret", "Press to see, where no player can."
TEMPERAMENTS = {
    Temperament.CAUTIOUS: "Bets small, and takes the sure thing.",
    Temperament.SHREWD: "Gambles only to catch up.",
    Temperament.RECKLESS: "Bets big, and never walks away.",
    Temperament.STUBBORN: "Doubles the bet after a loss.",
}
SUGGESTED = {
    "sharp": "Two-Thumb Tam", "duchess": "Lady Marrow", "bailiff": "Big Odo", "miser": "Old Pinch",
    "daredevil": "Vesper", "cooper": "Hob Stave", "seer": "Mother Wick", "usurer": "Mr Bloat",
}  # fmt: skip
"""For each of these faces, a name to offer."""


class Occasion(IntEnum):
    """Of several rivals, the one with the latest of these is heard."""

    SAT_OUT = auto()
    PUSH = auto()
    LOST = auto()
    WON = auto()
    BEHIND = auto()
    AHEAD = auto()
    ENVY = auto()
    BIG_WIN = auto()
    BROKE = auto()
    SCORN = auto()
    CAUGHT = auto()
    HELLO = auto()


class Remark(NamedTuple):
    occasion: Occasion
    text: str


NOTABLE_WIN = 3
"""A win of so many bets is worth remarking on."""

_LINES = {
    Temperament.CAUTIOUS: {
        Occasion.HELLO: (
            "Just a small one. I have a ferry to catch.",
            "I'll watch my coins, if it's all the same.",
        ),
        Occasion.PUSH: ("Nothing lost. My favourite result.", "There, no harm done."),
        Occasion.LOST: (
            "I knew I should have stayed home.",
            "That was tomorrow's lunch.",
            "Oh dear. Oh dear.",
        ),
        Occasion.WON: ("That goes straight in the sock.", "Little and often.", "I hardly dared look."),
        Occasion.BIG_WIN: ("Goodness. Is it safe to walk home with this?", "I may need to lie down."),
        Occasion.ENVY: ("Do put some of that by, {other}.", "Weren't you frightened, {other}?"),
        Occasion.BEHIND: ("You go on ahead, {other}. I'll be along.", "{other} will overreach. They all do."),
        Occasion.AHEAD: ("Am I winning? Please don't make a fuss.", "Slow and steady, as mother said."),
        Occasion.SCORN: ("I don't know {other}. We only sat together.", "Oh, {other}. And in public."),
        Occasion.CAUGHT: ("It was only the once! My hand shook!", "Please don't tell my sister."),
        Occasion.BROKE: ("And that was the ferry money.", "I shall just sit here quietly."),
    },
    Temperament.SHREWD: {
        Occasion.HELLO: ("New faces. And such full purses.", "Don't mind me. I'm only counting."),
        Occasion.PUSH: ("Patience costs nothing.", "We go again."),
        Occasion.LOST: ("Allowed for.", "The right bet. The wrong dice.", "An investment."),
        Occasion.WON: ("As expected.", "It isn't luck, you know.", "Thank you. I'll stack it myself."),
        Occasion.BIG_WIN: ("I've waited all night for that number.", "And that is how it's done."),
        Occasion.ENVY: ("A bad bet, {other}. It merely won.", "Enjoy it, {other}. It's only on loan."),
        Occasion.BEHIND: ("I like it here, {other}. Just behind you.", "It's a long table, {other}."),
        Occasion.AHEAD: ("Do try to keep up.", "I've already spent the pot."),
        Occasion.SCORN: ("Amateur, {other}. It's all in the wrist.", "I saw that two rounds ago, {other}."),
        Occasion.CAUGHT: ("I was straightening it.", "Let us be reasonable about this."),
        Occasion.BROKE: ("A temporary position.", "My sums were perfect."),
    },
    Temperament.RECKLESS: {
        Occasion.HELLO: ("Shove up! Who's for losing a fortune?", "I sold a boat for this. Not my boat."),
        Occasion.PUSH: ("A push? I'd rather lose!", "Boring! Again!"),
        Occasion.LOST: ("Ha! Worth it!", "Easy come! More ale!", "That one was practice."),
        Occasion.WON: ("Is that all? Pile it on!", "Never in doubt!", "The dice adore me."),
        Occasion.BIG_WIN: ("Drinks for everyone! No, wait!", "Somebody write a song about that!"),
        Occasion.ENVY: ("Now bet the lot, {other}. I dare you.", "That's the spirit, {other}!"),
        Occasion.BEHIND: ("One throw, {other}. That's all I need.", "Look behind you, {other}!"),
        Occasion.AHEAD: ("Can't catch me!", "Shall I play the rest blindfold?"),
        Occasion.SCORN: ("Ha! {other}, you rogue! Run!", "Go on, {other}, turn the table over!"),
        Occasion.CAUGHT: ("Worth a try, wasn't it?", "You'll never take me alive! Ow."),
        Occasion.BROKE: ("Cleaned out! What a night!", "Will anyone take boots?"),
    },
    Temperament.STUBBORN: {
        Occasion.HELLO: ("This table owes me, and I'm not leaving.", "That's my chair. Fine. Keep it."),
        Occasion.PUSH: ("That doesn't count.", "Stop wasting my time."),
        Occasion.LOST: ("Double it.", "It's due. It has to be due.", "Again. Twice as much."),
        Occasion.WON: ("About time.", "That was mine to begin with.", "Told you."),
        Occasion.BIG_WIN: ("I never doubted. Not once.", "Now we're nearly even."),
        Occasion.ENVY: ("That was my throw you had, {other}.", "Nobody's that lucky, {other}."),
        Occasion.BEHIND: ("This isn't over, {other}.", "I can sit here all week, {other}."),
        Occasion.AHEAD: ("And I'm staying there.", "You could all give up now."),
        Occasion.SCORN: ("I knew it. Search {other}'s sleeves.", "So that's where my luck went, {other}."),
        Occasion.CAUGHT: ("It should have been that number!", "I admit nothing."),
        Occasion.BROKE: ("I'm still not leaving.", "Lend me one. It's due."),
    },
}


def remark(now: Standing, player: Player) -> Remark:
    """What a rival says between rounds. They have nothing to say of one that they sat out."""
    assert player.rival is not None
    occasion, other = _occasion(now, player)
    silenced = now.cashed_out or (now.is_banned(player) and occasion is not Occasion.CAUGHT)
    lines = ("",) if silenced else _LINES[player.rival.temperament].get(occasion, ("",))
    return Remark(occasion, lines[(now.number + player.id) % len(lines)].format(other=other))


def loudest(now: Standing) -> tuple[Player, Remark] | None:
    """The rival who is heard after a round. Those with as much to say take turns."""
    turn = now.number % max(1, len(now.rivals))
    remarks = [(rival, remark(now, rival)) for rival in (*now.rivals[turn:], *now.rivals[:turn])]
    return max((each for each in remarks if each[1].text), key=lambda each: each[1].occasion, default=None)


def _occasion(now: Standing, player: Player) -> tuple[Occasion, str]:
    own, others = player.public_round, [(p.name, p.public_round) for p in now.members if p.public_round]
    if own is None:
        newly_seated = player.last_wager is None or not (others or player.won_tonight or now.contest)
        return Occasion.HELLO if newly_seated else Occasion.SAT_OUT, ""
    if own.facts.caught:
        return Occasion.CAUGHT, ""
    if cheat := next((name for name, round_ in others if round_.facts.caught), None):
        return Occasion.SCORN, cheat
    if player.gold < now.in_force.least:
        return Occasion.BROKE, ""
    if own.net >= NOTABLE_WIN * own.bet:
        return Occasion.BIG_WIN, ""
    if lucky := next((name for name, round_ in others if round_.net >= NOTABLE_WIN * round_.bet), None):
        return Occasion.ENVY, lucky
    leaders = scores.leaders(now)
    if len(leaders) == 1 and player in scores.results(now) and now.number % 2:
        return Occasion.AHEAD if player in leaders else Occasion.BEHIND, leaders[0].name
    return Occasion.WON if own.net > 0 else Occasion.LOST if own.net else Occasion.PUSH, ""


def suggestion(now: Standing) -> SeatRival:
    """A rival to begin from, with an unused name and about as much gold as the party's players have."""
    unused = [
        (who, name) for who, name in SUGGESTED.items() if not now.named(name) and who != now.place.portrait
    ]
    who, name = unused[0] if unused else ("sharp", f"Stranger {len(now.players) + 1}")
    purses = sorted(player.gold for player in now.members) or [0]
    gold = max(purses[len(purses) // 2], 20 * now.rules.least)
    return SeatRival(
        name, gold, Rival(list(Temperament)[(list(SUGGESTED).index(who) + 1) % len(Temperament)], who)
    )


def cheating(how: Cheating) -> str:
    check = CHECKS[how]
    return (
        f"{SLEIGHTS} sleights, caught {percent(check.caught_to)} of the time."
        if check
        else "Plays it straight."
    )


def about(now: Standing, player: Player) -> str:
    assert player.rival is not None
    return f"{player.rival.temperament.title()} · {coins(player.gold, now.coin)}"


def send_away(name: str) -> str:
    return f"Send {name} away"


def says(name: str, text: str) -> str:
    return f"{name}: “{text}”"
