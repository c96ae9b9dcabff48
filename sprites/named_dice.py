"""What each named die looks like. No two share both a colour and a pattern, and none is the house's red."""

from sprites.theme import Pattern, Resin

EDGED, HALVED, STUDDED, BANDED = Pattern
DARK, LIGHT = (30, 16, 14), (255, 248, 230)

LOOKS = {
    "midge": Resin((196, 226, 96), DARK, (40, 60, 16), STUDDED),
    "plodder": Resin((206, 158, 104), DARK, (170, 116, 66), BANDED),
    "deacon": Resin((44, 40, 52), LIGHT, (250, 250, 250)),
    "heretic": Resin((96, 40, 130), LIGHT, (34, 24, 44), HALVED),
    "eel": Resin((30, 84, 70), LIGHT, (200, 240, 90)),
    "sovereign": Resin((60, 52, 160), LIGHT, (255, 206, 70)),
    "garnet": Resin((255, 190, 204), DARK, (150, 16, 60)),
    "shilling": Resin((214, 222, 232), DARK, (84, 98, 122), STUDDED),
    "seven": Resin((24, 128, 56), LIGHT, (255, 220, 80), STUDDED),
    "tooth": Resin((255, 255, 250), DARK, (226, 196, 110), HALVED),
    "watchman": Resin((24, 44, 96), LIGHT, (255, 232, 130), STUDDED),
    "glass": Resin((176, 236, 250), (10, 50, 90), (255, 255, 255)),
    "moth": Resin((255, 220, 130), DARK, (255, 170, 70), BANDED),
    "mole": Resin((78, 56, 46), LIGHT, (246, 160, 160)),
    "cannonball": Resin((70, 76, 88), LIGHT, (200, 208, 216), STUDDED),
    "castanet": Resin((150, 72, 20), LIGHT, (74, 34, 14), HALVED),
    "pippin": Resin((150, 214, 100), DARK, (255, 150, 120), HALVED),
    "echo": Resin((200, 170, 255), DARK, (236, 222, 255), BANDED),
    "jackdaw": Resin((20, 20, 26), LIGHT, (50, 90, 170), HALVED),
    "imp": Resin((34, 14, 14), (255, 214, 90), (255, 110, 20)),
    "abbess": Resin((250, 250, 255), (20, 40, 120), (150, 190, 250), BANDED),
    "flea": Resin((226, 130, 220), DARK, (70, 10, 70), STUDDED),
    "hangman": Resin((52, 60, 44), (220, 255, 170), (104, 84, 44), BANDED),
}


def resin_for(id_: str, usual: Resin) -> Resin:
    return LOOKS.get(id_, usual)
