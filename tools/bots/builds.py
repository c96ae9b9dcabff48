"""Builds that a player might set out to make. No charm is in two of them."""

BUILDS = {
    "cheat": ("feather", "wedge", "whetstone", "foot", "thimble", "file", "mirror", "lodestone", "sleeve"),
    "clean_hands": ("halo", "monocle", "idol", "horseshoe", "medal", "scales", "piggy", "honey"),
    "faces": ("cherries", "acorn", "crown", "mouse", "clover", "starfish", "owl", "anvil", "ivy"),
    "vaults": ("lantern", "pole", "rope", "chalk", "key", "ladder"),
    "hands": ("axe", "twin", "needle", "shears", "glove", "stilts", "flute"),
    "timing": ("bell", "candle", "coal", "cat", "fang", "hourglass", "ring"),
}
