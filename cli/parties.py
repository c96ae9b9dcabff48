"""The `parties` and `ledger` commands. They take no lock and write nothing."""

import json

from cli.arguments import Request
from cli.errors import BadInput
from cli.output import print_bytes, print_lines, warn
from cli.saved import recovered
from play.party.standing import Player
from play.party.state import Party
from play.typed import folded
from saves import listing
from saves.pages import WholeLedger
from saves.reading import read_document
from saves.storage import names
from saves.storage.disk import Disk, data_folder
from words.party.ledger import lacking
from words.party.spreadsheet import to_csv


def parties(request: Request) -> None:
    disk, found = Disk(data_folder()), dict[str, Party]()
    for listed in _every_party(disk):
        try:
            if party := _read(disk, listed.document):
                found[names.file_of(listed.document)] = party
        except BadInput as error:  # the others are still listed
            warn(str(error))
    if request.json:
        print_lines(json.dumps([_as_json(file, party) for file, party in found.items()]))
        return
    for file, party in found.items():
        purses = (f"    {p.name}: {p.gold:,} {party.now.coin}{_remarks(p)}" for p in party.now.players)
        print_lines(f"{party.name} ({file}), round {party.now.current}", *purses)
    if not found:
        print_lines(f"There are no parties in {disk.folder}")


def ledger(request: Request) -> None:
    disk = Disk(data_folder())
    document = _document_called(request.party, _every_party(disk))
    if party := _read(disk, document):
        rows = WholeLedger(party, disk)
        print_bytes(to_csv(party, rows.all_rows(), ";" if request.semicolons else ","))
        if rows.lacking:
            warn(lacking(rows.lacking))


def readable_document(name: str) -> str:
    disk = Disk(data_folder())
    _read(disk, document := _document_called(name, _every_party(disk)))
    return document


def _every_party(disk: Disk) -> list[listing.Listed]:
    try:
        return listing.every_party(disk, disk.names())
    except OSError as error:
        raise BadInput(f"the folder {str(disk.folder)!r} could not be read: {error.strerror}") from None


def _document_called(name: str, every: list[listing.Listed]) -> str:
    """A party's name in any letter case, or its file's, which tells two of one name apart."""
    wanted = folded(name)
    files = {each.document: names.file_of(each.document) for each in every}
    named = [each.document for each in every if each.name and folded(each.name) == wanted]
    named = named or [document for document, file in files.items() if file == name]
    named = named or [document for document, file in files.items() if folded(file) == wanted]
    if len(named) > 1:
        choices = ", ".join(repr(files[document]) for document in named)
        raise BadInput(f"{name!r} is ambiguous: give one of the files {choices}")
    if not named:
        raise BadInput(f"no party is called {name!r}: see tavern-dice parties")
    return named[0]


def _read(disk: Disk, document: str) -> Party | None:
    return recovered(read_document(disk, Party, document), repr(names.file_of(document)))


def _remarks(player: Player) -> str:
    return " (rival)" * bool(player.rival) + " (left)" * (not player.seated)


def _as_json(file: str, party: Party) -> dict[str, object]:
    everyone = [(p.rival, {"name": p.name, "gold": p.gold, "seated": p.seated}) for p in party.now.players]
    players, rivals = (
        [each for rival, each in everyone if not rival],
        [each for rival, each in everyone if rival],
    )
    return {"name": party.name, "players": players, "rivals": rivals, "coin": party.now.coin, "file": file}
