"""What the files are called. A document's name is its file's, without the suffix."""

import re
from collections.abc import Collection, Iterable
from itertools import count

PROFILE = "save"
CRASH_LOG = "crash.log"

_PARTY = re.compile(r"(party\d+(?:-\d+)*)\.(?:json|bak)")
_FORK = re.compile(rf"(({PROFILE}|party\d+)(?:-\d+)+)\.json")


def file_of(document: str) -> str:
    return f"{document}.json"


def backup_of(document: str) -> str:
    """The save before the latest."""
    return f"{document}.bak"


def kept_copy(document: str, why: str, files: Collection[str]) -> str:
    """An unused name for a copy that is kept for good, such as `save.damaged.json`."""
    labels = (f"{why}-{number}" if number > 1 else why for number in count(1))
    return next(name for label in labels if (name := f"{document}.{label}.json") not in files)


def parties(files: Collection[str]) -> list[str]:
    """The parties' documents, oldest first."""
    documents = {match[1] for file in files if (match := _PARTY.fullmatch(file))}
    # A fork's backup outlives the fork.
    listed = (name for name in documents if not is_fork(name) or file_of(name) in files)
    return sorted(listed, key=lambda name: [int(number) for number in re.findall(r"\d+", name)])


def new_party(files: Collection[str]) -> str:
    taken = {re.split(r"[.-]", file)[0].casefold() for file in files}
    return next(name for number in count(1) if (name := f"party{number}") not in taken)


def is_fork(document: str) -> bool:
    return _FORK.fullmatch(file_of(document)) is not None


def forks(files: Iterable[str]) -> dict[str, str]:
    """Each document that the first release began beside another, and that other."""
    return {match[1]: match[2] for file in files if (match := _FORK.fullmatch(file))}
