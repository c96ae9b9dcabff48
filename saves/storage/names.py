"""What the files are called. A document's name is its file's, without the suffix."""

import re
from collections.abc import Collection, Iterable
from itertools import count

PROFILE = "save"
CRASH_LOG = "crash.log"

PAGES = "ledgers/"
_WHOLE = "/"
"""Ends the name of a document whose file is not NAME.json. No file's name can hold it."""

_OWN_BACKUP = re.compile(r"(party\d+)\.bak")
_NOT_A_PARTY = re.compile(
    rf"\..*|.*/.*|.*\.bak|{PROFILE}(-\d+)*\.json|.*\.(format-\d+|damaged|replaced|used|declined|invitation|webhook)(-\d+)?\.json",
    re.DOTALL,
)
_SECOND_SAVE = re.compile(rf"{PROFILE}(-\d+)+\.json")


def file_of(document: str) -> str:
    return document.removesuffix(_WHOLE) if document.endswith(_WHOLE) else f"{document}.json"


def page_file(page: str) -> str:
    return f"{PAGES}{page}.json"


def backup_of(document: str) -> str:
    """The save before the latest."""
    return f"{document.removesuffix(_WHOLE)}.bak"


def invitation_of(document: str) -> str:
    """The links and the seats of a party's phones."""
    return f"{document.removesuffix(_WHOLE)}.invitation.json"


def webhook_of(document: str) -> str:
    """The address that a party's rounds are posted to."""
    return f"{document.removesuffix(_WHOLE)}.webhook.json"


def kept_copy(document: str, why: str, files: Collection[str]) -> str:
    """An unused name for a copy that is kept for good, such as `save.damaged.json`."""
    labels = (f"{why}-{number}" if number > 1 else why for number in count(1))
    return next(
        name for label in labels if (name := f"{document.removesuffix(_WHOLE)}.{label}.json") not in files
    )


def kept_copies(document: str, files: Iterable[str]) -> list[str]:
    start = f"{document.removesuffix(_WHOLE)}."
    rests = ((file, file.removeprefix(start)) for file in files if file.startswith(start))
    return [file for file, rest in rests if rest.count(".") == 1 and _NOT_A_PARTY.fullmatch(file)]


def parties(files: Collection[str]) -> list[str]:
    """The documents that may be parties, with `party2` before `party10`."""
    others = (file for file in files if not _NOT_A_PARTY.fullmatch(file) and file.isprintable())
    documents = {file.removesuffix(".json") if file.endswith(".json") else file + _WHOLE for file in others}
    documents |= {match[1] for file in files if (match := _OWN_BACKUP.fullmatch(file))}
    return sorted(
        documents, key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(20), name.casefold()), name)
    )


def new_party(files: Collection[str]) -> str:
    taken = {re.split(r"[.-]", file)[0].casefold() for file in files}
    return next(name for number in count(1) if (name := f"party{number}") not in taken)


def second_saves(files: Iterable[str]) -> list[str]:
    """The first release saved to such a file while another copy of it had `save.json`."""
    return [file for file in files if _SECOND_SAVE.fullmatch(file)]
