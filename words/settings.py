"""The settings sheet."""

from play.profile import DiceSet, Speed

TITLE = "Settings"
MUSIC = "Music"
EFFECTS = "Effects"
SPEED = "Speed"
DICE = "Dice"
FULLSCREEN = "Fullscreen"
REDUCED_MOTION = "Reduced motion"


def switch(on: bool) -> str:
    return "On" if on else "Off"


def option(chosen: Speed | DiceSet) -> str:
    return chosen.title()
