"""Everything that a player has, as one file. Each document in it is whole, with its own format's number."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from play.party.state import Party
from play.profile import Profile
from saves.format import codec
from saves.format.codec import Damaged
from saves.reading import decode_whole
from saves.store import Store

MARK = "tavern_dice_backup"


@dataclass
class Contents:
    """Of a file that is brought: a backup, or one save or party by itself."""

    profile: Profile | None
    parties: dict[str, Party]
    """By the document that each was in."""


class Packed(NamedTuple):
    data: bytes
    parties_lacking: int
    rows_lacking: int


def pack(store: Store) -> Packed:
    files, parts, rows_lacking = store.parties, [], 0
    listed = files.listed()
    for each in listed:
        if party := files.read(each.document).value:
            ledger = files.ledger(party)
            parts.append(json.dumps(each.document).encode() + b":" + files.as_one_file(party, ledger))
            rows_lacking += ledger.lacking
    data = b'{"%s":1,"profile":%s,"parties":{%s}}' % (
        MARK.encode(),
        codec.encode(store.profile),
        b",".join(parts),
    )
    return Packed(data, len(listed) - len(parts), rows_lacking)


def unpack(data: bytes) -> Contents:
    """All of it or none: raises `Damaged`."""
    tree = codec.parse(data)
    if not isinstance(tree, dict) or MARK not in tree:
        is_party = isinstance(tree, dict) and ("ledger" in tree or "now" in tree)
        return (
            Contents(None, {"": decode_whole(Party, data)})
            if is_party
            else Contents(decode_whole(Profile, data), {})
        )
    if tree[MARK] != 1:
        raise codec.Newer("it is from a newer version of the game")
    if not isinstance(tree.get("parties"), dict) or "profile" not in tree:
        raise Damaged("a part of it is missing")
    parties = {name: _part(Party, party, "a party") for name, party in tree["parties"].items()}
    return Contents(_part(Profile, tree["profile"], "the solo save"), parties)


def replaced(store: Store, contents: Contents) -> dict[str, str]:
    """For each party in a backup, the document of the one here that has its name."""
    here = {each.name.casefold(): each.document for each in store.parties.listed()[::-1] if each.name}
    names = {theirs: party.name.casefold() for theirs, party in contents.parties.items()}
    return {theirs: here.pop(name) for theirs, name in names.items() if name in here}


def restore(store: Store, contents: Contents) -> None:
    """Parties that the backup lacks stay. What is replaced is kept under a label."""
    assert contents.profile is not None
    places, last_party = replaced(store, contents), contents.profile.last_party
    for theirs, party in contents.parties.items():
        if theirs in places and store.parties.open(places[theirs]).value:
            store.parties.documents[places[theirs]].replace(party)
        else:
            places[theirs] = store.parties.add(party)
    store.save()
    ours, brought = store.profile.settings, contents.profile.settings
    brought.window, brought.fullscreen = ours.window, ours.fullscreen  # these belong to the device
    contents.profile.last_party = places.get(last_party, "")
    store.replace_profile(contents.profile)


def _part(kind: Any, tree: object, what: str) -> Any:
    try:
        return decode_whole(kind, json.dumps(tree).encode())
    except Damaged as error:
        raise Damaged(f"{what} in it cannot be read, since {error}") from None
