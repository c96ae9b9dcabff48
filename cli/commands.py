"""The commands that need no window."""

import json

from cli.arguments import Request
from cli.home import check_folder
from cli.output import print_lines
from cli.parties import ledger, parties
from cli.stats import stats
from play.forecast import UNROUNDED_BET, game_odds
from play.terms import Terms
from rules.catalogue import GAMES
from rules.odds import finish
from words.games import GAME_WORDS
from words.games.story import story

READ_SAVES = ("stats", "parties", "ledger")


def run(request: Request) -> None:
    if request.command in READ_SAVES:
        check_folder()
    if request.round:
        print_lines(*story(request.round))
    elif request.command == "odds":
        _odds(request)
    elif request.command == "stats":
        stats(request)
    elif request.command == "parties":
        parties(request)
    elif request.command == "ledger":
        ledger(request)


def _odds(request: Request) -> None:
    terms, bet = Terms(request.rules), request.bet or UNROUNDED_BET
    returns = {game: finish(game_odds(game, terms, bet)).expected for game in GAMES}
    if request.json:
        print_lines(json.dumps({game: {"return": str(value)} for game, value in returns.items()}))
    else:
        print_lines(
            *(f"{GAME_WORDS[g].name:21}{float(value):+8.1%}  {value}" for g, value in returns.items())
        )
