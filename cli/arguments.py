"""What may follow `tavern-dice`."""

import argparse
import re
from dataclasses import dataclass
from typing import NoReturn

from cli import __version__
from cli.errors import BadInput
from cli.output import print_lines
from play.fields import LAST_PORT, SMALLEST_WINDOW
from play.round import Round
from play.terms import Terms
from play.typed import parse_amount
from rules.catalogue import GAMES
from rules.house import NAMES, PUBLISHED, BadRule, HouseRules, parse_rules
from rules.machine import Choice, Choose, Move, Refused, Roll

COMMANDS = ("replay", "odds", "stats", "parties", "ledger", "host")
NAMING_A_PARTY = ("ledger", "host")
LARGEST_WINDOW = 8192


@dataclass(frozen=True)
class Request:
    command: str | None = None
    rules: HouseRules = PUBLISHED
    practice: bool = False
    seed: int | None = None
    game: str | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    json: bool = False
    bet: int | None = None
    round: Round | None = None
    watch: bool = False
    party: str = ""
    semicolons: bool = False
    bind: str = ""
    port: int | None = None
    public_url: str = ""

    @property
    def needs_window(self) -> bool:
        return self.command in (None, "host") or self.watch

    @property
    def about_phones(self) -> bool:
        return self.command == "host" or bool(self.bind or self.public_url) or self.port is not None

    @property
    def practice_only(self) -> bool:
        """What it opens on needs no save."""
        return self.practice or self.watch


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)

    def print_help(self, file: object = None) -> None:
        """Argparse's own printing ignores a failure."""
        print_lines(self.format_help().rstrip("\n"))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print_lines(f"{parser.prog} {__version__}")
        parser.exit()


def _parser() -> _Parser:
    parser = _Parser(
        prog="tavern-dice",
        usage="%(prog)s [options]\n"
        "       %(prog)s replay GAME BET MOVE... [--rule NAME=VALUE] [--watch]\n"
        "       %(prog)s odds [--rule NAME=VALUE] [--bet N] [--json]\n"
        "       %(prog)s stats [--json]\n"
        "       %(prog)s parties [--json]\n"
        "       %(prog)s ledger NAME [--semicolons]\n"
        "       %(prog)s host NAME [--bind ADDRESS] [--port N] [--public-url URL]",
        description="Three tavern gambling games by Jerry Holkins. With no command, it plays.\n\n"
        "commands:\n"
        "  replay   tell a round in words, such as: replay giants 10 7 3 4 stand\n"
        "  odds     print each game's exact return under best play\n"
        "  stats    print the saved record\n"
        "  parties  list the saved parties\n"
        "  ledger   print a party's ledger as CSV\n"
        "  host     open a party's table, and invite its players' phones",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--game", metavar="|".join(GAMES), help="go straight to a table")
    parser.add_argument(
        "--seed", metavar="N", type=int, help="make the faces repeatable, with a practice purse"
    )
    parser.add_argument(
        "--rule",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help=f"set a house rule, with a practice purse: {', '.join(NAMES)}",
    )
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--size", metavar="WxH", help="the window's size, such as 390x844")
    parser.add_argument("--watch", action="store_true", help="with replay: play the round out in the window")
    parser.add_argument("--bet", metavar="N", help="with odds: the returns at this bet, after rounding")
    parser.add_argument("--json", action="store_true", help="with odds, stats or parties: print JSON")
    parser.add_argument("--semicolons", action="store_true", help="with ledger: separate with semicolons")
    parser.add_argument("--bind", metavar="ADDRESS", help="the one address that phones are invited on")
    parser.add_argument("--port", metavar="N", type=int, help="the port that phones are invited on")
    parser.add_argument("--public-url", metavar="URL", help="the tunnel or proxy that leads to that port")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    return parser


def parse(argv: list[str]) -> Request:
    if not argv:  # the usual launch need not wait for a parser to be built
        return Request()
    args = _parser().parse_intermixed_args(argv)
    command, *words = [word.lower() for word in args.words] or [None]
    if command not in (None, *COMMANDS):
        raise BadInput(f"unknown command {command!r}: the commands are {', '.join(COMMANDS)}")
    if words and command not in ("replay", *NAMING_A_PARTY):
        raise BadInput(f"{command} does not take {words[0]!r}")
    if command in NAMING_A_PARTY and not words:
        raise BadInput(f"{command} needs a party's name: see tavern-dice parties")
    if args.semicolons and command != "ledger":
        raise BadInput("--semicolons goes with ledger")
    if args.watch and command != "replay":
        raise BadInput("--watch goes with replay")
    if args.json and command not in ("odds", "stats", "parties"):
        raise BadInput("--json goes with odds, stats or parties")
    if args.bet is not None and command != "odds":
        raise BadInput("--bet goes with odds")
    if command not in (None, "host") and (args.bind, args.port, args.public_url) != (None, None, None):
        raise BadInput("--bind, --port and --public-url go with host")
    if command == "host" and (args.game or args.seed is not None or args.rule):
        raise BadInput("host takes the party's own game, rules and dice, and no --game, --rule or --seed")
    if args.port is not None and not 0 <= args.port <= LAST_PORT:
        raise BadInput(f"bad port {args.port}: it must be from 0 to {LAST_PORT}")
    try:
        rules = parse_rules(args.rule)
        round_ = _round(words, rules) if command == "replay" else None
    except (BadRule, Refused) as error:
        raise BadInput(str(error)) from None
    return Request(
        command,
        rules,
        args.seed is not None or bool(args.rule),
        args.seed,
        None if args.game is None else _game(args.game),
        None if args.size is None else _size(args.size),
        args.fullscreen,
        args.json,
        None if args.bet is None else _bet(args.bet),
        round_,
        args.watch,
        " ".join(args.words[1:]) if command in NAMING_A_PARTY else "",
        args.semicolons,
        args.bind or "",
        args.port,
        args.public_url or "",
    )


def _game(name: str) -> str:
    if name.lower() not in GAMES:
        raise BadInput(f"unknown game {name!r}: the games are {', '.join(GAMES)}")
    return name.lower()


def _bet(text: str) -> int:
    try:
        return parse_amount(text)
    except Refused as error:
        raise BadInput(f"bad bet {text[:20]!r}: {error}") from None


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.strip().lower())
    if not match or not all(SMALLEST_WINDOW <= int(side) <= LARGEST_WINDOW for side in match.groups()):
        raise BadInput(f"bad size {text!r}: write WxH, each from {SMALLEST_WINDOW} to {LARGEST_WINDOW}")
    return int(match[1]), int(match[2])


def _round(words: list[str], rules: HouseRules) -> Round:
    if len(words) < 2:
        raise BadInput("replay needs a game, a bet and the moves, such as: replay giants 10 6 4 4")
    round_ = Round(_game(words[0]), _bet(words[1]), Terms(rules)).after_each(map(_move, words[2:])).round
    match round_.prompt:
        case Roll(dice):
            raise BadInput(f"too few moves: a d{dice[0].sides} is still to be rolled")
        case Choose(options):
            raise BadInput(f"too few moves: choose {' or '.join(option.choice for option in options)}")
    return round_


def _move(word: str) -> Move:
    if re.fullmatch(r"-?\d{1,9}", word):
        return int(word)
    if word not in list(Choice):
        raise BadInput(f"unknown move {word[:20]!r}: a move is a face or one of {', '.join(Choice)}")
    return Choice(word)
