"""Where a party stands at one moment. It is frozen, so that undoing is going back to an old one."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Self

from play.fields import Count, GameName, Positive
from play.party.coins import Coin
from play.party.disguise import as_seen
from play.party.refusal import Reason, Refusal
from play.party.story.values import Accusation, Contest, Load, Place, Rival, Thing
from play.real_dice import RealDice
from play.round import Round
from play.terms import Terms
from rules.catalogue import GAMES
from rules.house import PUBLISHED, HouseRules
from rules.machine import Move, Roll
from rules.touches import DEALERS_DIE, Sleights, Small

MOST_PLAYERS, MOST_RIVALS = 6, 3
FEWEST_PLAYERS = 2
RIVALS_COLOUR = MOST_PLAYERS
"""Each of the party has a colour of their own, and the rivals share the next."""
SITS_OUT = 0
"""The wager of a player who sits the round out."""


@dataclass(frozen=True)
class Check:
    """Each sleight is caught unless a d20 and the bonus reach the difficulty."""

    bonus: int = 0
    difficulty: Positive = 12
    entered: bool = False
    """The d20 is a real one."""

    @property
    def caught_to(self) -> int:
        return max(0, min(self.difficulty - self.bonus - 1, DEALERS_DIE.sides))


@dataclass(frozen=True)
class Player:
    id: Count
    name: str
    colour: Annotated[int, lambda colour: 0 <= colour <= RIVALS_COLOUR]
    gold: Count = 0
    """The purse in the party's coin, without what is on the table."""
    won: int = 0
    """Winnings at the table. They are in copper, so that they outlast a change of coin."""
    won_tonight: int = 0
    seated: bool = True
    last_bet: Positive = 5
    last_wager: Count | None = None
    wager: Count | None = None
    """The player's answer for the coming round, once they have given one."""
    round: Round | None = None
    """The round in play, which stays to be read and corrected until the house rolls again."""
    sleights: Small = 0
    check: Check | None = None
    cup: tuple[Move, ...] = ()
    """A throw that only the player has seen, and their sleights on it. It joins the round when shown."""
    covered: bool = False
    """Whether they have thrown under the cup in this round, so that its sleights are secret."""
    allowance: Small = 0
    """The sleights that they begin each evening with."""
    odd_coins: Count = 0
    """What their sheet has besides the purse, in copper. It is too small to bet, and is kept aside."""
    real_dice: bool | None = None
    """Whether they roll real dice, where that differs from the table's setting."""
    rival: Rival | None = None
    pledge: Count | None = None
    staked: Count | None = None
    """These two are the ids of the things that stand for their wager, and for the bet of their round."""
    accused: Accusation | None = None
    banned_from: tuple[Count, ...] = ()
    called_out_at: tuple[Count, ...] = ()
    """These two hold the ids of places, until the evening ends."""
    won_against_load: int = 0
    """Tonight's winnings against the loaded die that is in play, in copper. Things do not count."""
    forfeited: int = 0
    """The worth of the things that they have staked and lost, in copper. It is no part of `won`."""
    parted_with: tuple[Count, ...] = ()
    """The ids of the things that have left their hands tonight. Some may have come back."""

    @property
    def score(self) -> int:
        """What counts in a contest, where a thing that is lost weighs as much as gold."""
        return self.won - self.forfeited

    @property
    def means(self) -> int:
        """The gold that they could bet, were their answer given back."""
        return self.gold + (self.wager or 0 if self.pledge is None else 0)

    @property
    def stake(self) -> int:
        return (self.wager or 0) + (self.round.stake if self.round else 0)

    @property
    def playing(self) -> bool:
        return self.round is not None and not self.round.over

    @property
    def awaits_house(self) -> bool:
        return self.round is not None and isinstance(self.round.prompt, Roll) and self.round.prompt.by_house

    @cached_property
    def private_round(self) -> Round | None:
        """The round as its player knows it, with what is under the cup."""
        return self.round.after_each(self.cup).round if self.round else None

    @cached_property
    def public_round(self) -> Round | None:
        """The round as everyone knows it."""
        return as_seen(self.round) if self.round and self.covered else self.round

    @property
    def caught_to(self) -> int:
        """The highest roll of the d20 that is caught. With no check, none is."""
        return self.check.caught_to if self.check else 0

    def terms(self, rules: HouseRules) -> Terms:
        skill = Sleights(self.sleights, check=self.caught_to)
        return Terms(rules, (skill,) if self.sleights else ())


@dataclass(frozen=True)
class Loan:
    lender: Count
    borrower: Count
    owed: Positive


@dataclass(frozen=True)
class TableRules:
    house: HouseRules = PUBLISHED
    least: Positive = 1
    most: Positive | None = None

    def __post_init__(self) -> None:
        if self.most is not None and self.most < self.least:
            raise ValueError("its highest bet is under its lowest")

    def converted(self, old: Coin, new: Coin) -> Self:
        """The limits in another coin, rounded inward."""
        least = 1 if self.least == 1 else -(-self.least * old.worth // new.worth)
        return replace(self, least=least, most=self.most and max(least, self.most * old.worth // new.worth))


@dataclass(frozen=True)
class KeptPlace:
    """A place as the party left it."""

    place: Place
    game: GameName
    rules: TableRules
    coin: Coin
    """The coin that its limits are in."""
    bank: int | None = None
    """In copper."""
    load: Load | None = None
    rivals: tuple[Count, ...] = ()


@dataclass(frozen=True)
class Standing:
    players: tuple[Player, ...] = ()
    game: GameName = "giants"
    number: Count = 0
    """The number of the last round that the house rolled for."""
    coin: Coin = Coin.GOLD
    rules: TableRules = field(default_factory=TableRules)
    agreed: TableRules | None = None
    """The rules as they were at the coming round's first answer, which that round keeps."""
    real_dice: RealDice = field(default_factory=RealDice)
    loans: tuple[Loan, ...] = ()
    bank_base: int | None = None
    """The bank less the house's winnings, in copper. None if the house has no bank to break."""
    skilled_tonight: bool = False
    """Whether anyone has held a sleight this evening. It stays true when the last is spent."""
    place: Place = field(default_factory=Place)
    other_places: tuple[KeptPlace, ...] = ()
    load: Load | None = None
    exposed: bool = False
    """A player has found the load, and the table waits for the game master's ruling."""
    things: tuple[Thing, ...] = ()
    contest: Contest | None = None
    cashed_out: bool = False
    """The evening is over, and the next change begins another."""

    def __post_init__(self) -> None:
        rounds = [player.round for player in self.players if player.round]
        if any(each.game != self.game or each.terms.effects != each.terms.only(Sleights) for each in rounds):
            raise ValueError("a round is not of the party's game")
        if len({player.name.casefold() for player in self.players}) < len(self.players):
            raise ValueError("two players have one name")
        if len({player.id for player in self.players}) < len(self.players):
            raise ValueError("two players have one id")
        if len(self.members) > MOST_PLAYERS or len(self.rivals) > MOST_RIVALS:
            raise ValueError("it seats too many")

    def check_whole(self) -> None:
        """What holds only with every player present, and not halfway through a change."""
        house_rolls = {player.round.moves[:1] for player in self.players if player.round}
        if GAMES[self.game].one_house_roll and len(house_rolls) > 1:
            raise ValueError("its players are up against different rolls of the house")
        if any(p.cup and (not p.private_round or p.private_round.in_mid_throw) for p in self.players):
            raise ValueError("a cup holds no whole throw")
        ids = {player.id for player in self.players}
        if any(not {loan.lender, loan.borrower} <= ids for loan in self.loans):
            raise ValueError("a loan is to or from nobody")
        named = [
            *(thing.owner for thing in self.things),
            *(entrant.player for entrant in (self.contest.entrants if self.contest else ())),
            *(rival for kept in self.other_places for rival in kept.rivals),
        ]
        if not set(named) <= {*ids, None} or not self.at_stake <= {thing.id for thing in self.things}:
            raise ValueError("its story names a player or a thing that it lacks")
        if self.exposed and not self.load:
            raise ValueError("an honest die has been found out")

    @property
    def house(self) -> int:
        """The house's total winnings, in copper."""
        return -sum(player.won for player in self.players)

    @property
    def bank(self) -> int | None:
        return None if self.bank_base is None else self.bank_base + self.house

    @property
    def bank_broken(self) -> bool:
        return self.bank is not None and self.bank <= 0

    @property
    def in_force(self) -> TableRules:
        """The rules and limits for the bets that are being taken."""
        rules, most = self.agreed or self.rules, self.contest.most if self.contest else None
        return replace(rules, most=max(rules.least, min(most, rules.most or most))) if most else rules

    @property
    def uses_cups(self) -> bool:
        """Where anyone may cheat, everyone's throw is shown by the same step, so that none stands out."""
        return self.skilled_tonight or any(player.sleights and not player.rival for player in self.players)

    @property
    def seated(self) -> list[Player]:
        return [*self.members, *self.rivals]

    @property
    def members(self) -> list[Player]:
        """Those of the party who are at the table."""
        return [player for player in self.players if player.seated and not player.rival]

    @property
    def rivals(self) -> list[Player]:
        return [player for player in self.players if player.seated and player.rival]

    @property
    def accused(self) -> list[Player]:
        return [player for player in self.players if player.accused]

    @property
    def halted(self) -> bool:
        """Nobody may bet or throw until the game master has ruled."""
        return self.exposed or bool(self.accused)

    @property
    def at_stake(self) -> set[int]:
        """The ids of the things that are on the table or in the pot."""
        ids = [*(p.pledge for p in self.players), *(p.staked for p in self.playing)]
        return {id_ for id_ in ids if id_ is not None} | set(self.contest.things if self.contest else ())

    @property
    def playing(self) -> list[Player]:
        return [player for player in self.players if player.playing]

    @property
    def unanswered(self) -> list[Player]:
        """Whoever could not bet is passed over, and the rivals answer as the betting closes."""
        return [player for player in self.members if player.wager is None and self.may_bet(player)]

    @property
    def current(self) -> int:
        """The number of the round being played or bet on."""
        return self.number if self.playing else self.number + 1

    def player(self, id_: int) -> Player:
        for player in self.players:
            if player.id == id_:
                return player
        raise Refusal(Reason.NO_SUCH_PLAYER)

    def thing(self, id_: int) -> Thing:
        for thing in self.things:
            if thing.id == id_:
                return thing
        raise Refusal(Reason.NO_SUCH_THING)

    def owned_by(self, owner: int | None) -> list[Thing]:
        """The things that a player, or the house, has and could part with."""
        return [thing for thing in self.things if thing.owner == owner and thing.id not in self.at_stake]

    def bet_for(self, thing: Thing) -> int:
        return thing.worth // self.coin.worth

    def stakeable(self, player: Player) -> list[Thing]:
        """The player's things whose worth is within the table's limits."""
        rules, bets = self.in_force, {thing: self.bet_for(thing) for thing in self.owned_by(player.id)}
        return [thing for thing, bet in bets.items() if rules.least <= bet <= (rules.most or bet)]

    def is_banned(self, player: Player) -> bool:
        return self.place.id in player.banned_from

    def may_bet(self, player: Player) -> bool:
        covered = player.gold + player.stake >= self.in_force.least or bool(self.stakeable(player))
        return covered and not self.is_banned(player)

    def rolls_real_dice(self, player: Player) -> bool:
        own = player.real_dice
        return not player.rival and (self.real_dice.players if own is None else own)

    def named(self, name: str) -> Player | None:
        return next((p for p in self.players if p.name.casefold() == name.casefold()), None)

    def free_colour(self, start: int) -> int:
        """The first colour from `start` on that nobody at the table has, if there is one."""
        taken = {player.colour for player in self.seated}
        colours = ((start + step) % MOST_PLAYERS for step in range(MOST_PLAYERS))
        return next((colour for colour in colours if colour not in taken), start)

    def changing(self, id_: int, **changes: Any) -> Self:
        return replace(self, players=tuple(replace(p, **changes) if p.id == id_ else p for p in self.players))

    def giving(self, thing: int, owner: int | None, swindled_from: int | None = None) -> Self:
        given = replace(self.thing(thing), owner=owner, swindled_from=swindled_from)
        things = (given if each.id == thing else each for each in self.things)
        players = (
            replace(player, parted_with=tuple(sorted({*player.parted_with, thing})))
            if player.id == self.thing(thing).owner != owner
            else player
            for player in self.players
        )
        return replace(self, things=tuple(things), players=tuple(players))

    def with_nothing_to_refund(self) -> Self:
        """Forget what the loaded die has taken."""
        things = tuple(replace(thing, swindled_from=None) for thing in self.things)
        return replace(self.changing_all(won_against_load=0), things=things)

    def changing_all(self, **changes: Any) -> Self:
        return replace(self, players=tuple(replace(player, **changes) for player in self.players))
