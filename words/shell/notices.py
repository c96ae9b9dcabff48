"""What the game says about files, the display, and its own failures."""

NO_FULLSCREEN = "This browser has no fullscreen for pages."
NO_DISPLAY = "a display is needed to play; the commands, such as odds, work without one"
EXPORTED, NOT_EXPORTED = "Exported", "Not exported"
OPEN_FILE, OPEN_FOLDER = "Open it", "Open the folder"
CANNOT_OPEN = "Nothing here would open it."
START_AGAIN = "Start again"
CRASHED = "Something went wrong"


def downloaded(name: str) -> str:
    return f"your downloads, as {name}"


def saved_to(place: str) -> str:
    return f"Saved to {place}"


def not_written(name: str, error: OSError) -> str:
    return f"{name} could not be written: {error.strerror}."


def crash_log(game: str, python: str, pygame: str, trace: str) -> str:
    """The three versions, and then the traceback."""
    return f"Tavern Dice {game}, Python {python}, pygame-ce {pygame}\n\n{trace}"


def logged_in(place: str) -> str:
    return f"The details are in {place}"


def not_logged(error: str) -> str:
    return f"No log could be written. The error was {error}"


def crash_on_screen(details: str) -> str:
    return f"Your save is safe: start the game again to go on.\n{details}"


def crash_in_terminal(details: str) -> str:
    return f"something went wrong. Your save is safe. {details}"
