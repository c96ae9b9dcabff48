"""What a gamepad's buttons do."""

BUMPERS, START = "LB RB", "Start"
BET, PAGE, TAB = "Bet", "Page", "Tab"
UNMAPPED = "This browser does not know that gamepad's buttons, so the game ignores it."
READING = {"Pad": "Point at something else", "B": "Close"}


def uses(typing: bool, wheel: str, explains: bool) -> dict[str, str]:
    """What each button does now, the most needed first."""
    if typing:
        return {"A": "Press", "X": "Erase", START: "Done", "B": "Cancel"}
    more = {BUMPERS: wheel, "Y": "Explain" if explains else ""}
    return {"A": "Choose", "B": "Back"} | {button: use for button, use in more.items() if use}


def on_pad(button: str, shapes: bool) -> str:
    return {BUMPERS: "L1 R1", START: "Opts"}.get(button, button) if shapes else button
