"""Builds that a player might set out to make, of charms and named dice. Nothing is in two of them."""

BUILDS = {
    "limelight": ("lamp", "shade", "prism", "moon", "brush", "moth"),
    "shadows": ("cloak", "wedge", "whetstone", "thimble", "file", "oil", "sleeve", "mole", "eel"),
    "gold": ("hammer", "crucible", "loupe", "anvil", "leech", "sovereign", "deacon", "pippin", "echo"),
    "daredevil": ("dagger", "mask", "skull", "feather", "foot", "imp", "flea"),
    "small_dice": ("caltrop", "conch", "mouse", "acorn", "twin", "pennant", "midge", "garnet", "jackdaw"),
    "off_the_rail": ("cue", "halo", "monocle", "idol", "cannonball", "abbess", "glass"),
    "menagerie": ("parrot", "monkey", "rat", "ticket", "can", "jar", "bellows", "piggy"),
}
