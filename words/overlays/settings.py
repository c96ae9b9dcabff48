"""The settings sheet."""

from play.profile import DiceSet, Speed

TITLE = "Settings"
MUSIC = "Music"
EFFECTS = "Effects"
SPEED = "Speed"
DICE = "Dice"
FULLSCREEN = "Fullscreen"
LESSONS = "Teach me again"
LESSONS_OFF, LESSONS_ON = "The guided night and hints", "Your next run is guided"
REDUCED_MOTION = "Reduced motion"


def switch(on: bool) -> str:
    return "On" if on else "Off"


def option(chosen: Speed | DiceSet) -> str:
    return chosen.title()
