"""The regulars, and what a scene with one of them says besides their own lines."""

from play.run.build import Build
from play.run.meeting import GAMBLE_DIE, Answer
from words.common.characters import Speaker
from words.run.changes import offered

SPEAKERS = {
    "keeper": Speaker(
        "Osric, the keeper", "He has seen a great many people into Quill's book, and a few out."
    ),
    "wizard": Speaker("Fenwick, a wizard", "Most of his spells do something."),
    "dwarf": Speaker("Hob, a jeweller", "He sets stones, lends favours, and forgets neither."),
    "orc": Speaker("Gruk", "He will bet on anything that can be settled with an arm."),
    "fiddler": Speaker("Pip, the fiddler", "Whatever you do to him ends up in a song."),
    "gossip": Speaker("Widow Nettle", "She knows it already, but would like to hear it from you."),
    "hound": Speaker("The hound", "He remembers who fed him.", speaks=False),
    "cat": Speaker("The cat", "She owes nobody anything.", speaks=False),
}
CHOOSE, PICK_ONE, GO_ON = "Choose", "Pick an answer", "Go on"
WHAT_CAME_OF_IT = "What came of it"


def title(night: int) -> str:
    return "A gift" if night == 1 else f"Before night {night}"


def terms(answer: Answer, build: Build) -> str:
    text, gamble = offered(answer.changes, build), answer.gamble
    if gamble is None:
        return text
    return f"To win: {text} If you lose: {offered(gamble.changes, build)}"


def odds(answer: Answer) -> str:
    gamble = answer.gamble
    return f"You win {GAMBLE_DIE - gamble.loses_to} in {GAMBLE_DIE}" if gamble else ""
