"""Everything that a player has, as one file, and the import of such a file or of one document."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from play.party.state import Party
from play.profile import Mode, Profile
from play.typed import folded
from saves import pages
from saves.format import codec
from saves.format.values import Damaged
from saves.storage import names
from saves.store import Store

MARK = "tavern_dice_backup"
_TELLTALES = (MARK.encode(), b'"purse"', b'"players"')
"""Every save has one of these keys near its start, so it is known even when it is cut short."""


class NotASave(Damaged):
    """The file is some other program's."""


@dataclass
class Contents:
    """What an imported file holds. It is a backup, or one profile or party by itself."""

    profile: Profile | None
    parties: dict[str, Party]
    """The key is the name of the document that the party was in."""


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
    """Raises `Damaged` unless all of the file can be read."""
    if data and not any(key in data.replace(b"\0", b"") for key in _TELLTALES):  # it may be in UTF-16
        raise NotASave
    tree = codec.parse(data)
    keys = tree.keys() if isinstance(tree, dict) else set()
    if MARK in keys:
        return _backup(tree)
    if "version" in keys and keys & {"now", "ledger"}:
        return Contents(None, {"": codec.upgrade(Party, tree).build(Party)})
    if "version" in keys and keys & {"record", "arcade"}:
        return Contents(codec.upgrade(Profile, tree).build(Profile), {})
    raise NotASave


def replaced(store: Store, contents: Contents) -> dict[str, str]:
    """For each party in a backup, the document of the one here that has its name."""
    here = {folded(each.name): each.document for each in store.parties.listed()[::-1] if each.name}
    called = {theirs: folded(party.name) for theirs, party in contents.parties.items()}
    return {theirs: here.pop(name) for theirs, name in called.items() if name in here}


def add_party(store: Store, party: Party) -> None:
    """Writes a party under a name that no other has. Raises `OSError`, and changes nothing, if it cannot."""
    party.name = store.parties.unused_name(party.name)
    document = names.new_party(store.parties.files())
    store.write_together(_files_of(document, party), reload=False)
    store.profile.last_mode, store.profile.last_party = Mode.PARTY, document


def restore(store: Store, profile: Profile, contents: Contents) -> None:
    """Writes a backup whole. Raises `OSError`, and changes nothing, if it cannot.

    Parties that the backup lacks stay, and each file that is replaced is kept under a label.
    """
    places, present = replaced(store, contents), store.parties.files()
    files = {
        names.kept_copy(document, "replaced", present): data
        for document in (names.PROFILE, *places.values())
        if (data := store.storage.read(names.file_of(document)))
    }
    for theirs, party in contents.parties.items():
        files |= _files_of(places.setdefault(theirs, names.new_party([*present, *files])), party)
    ours = store.profile
    profile.settings.window, profile.settings.fullscreen = ours.settings.window, ours.settings.fullscreen
    profile.arcade.dailies += [day for day in ours.arcade.dailies if day not in profile.arcade.dailies]
    profile.last_party = places.get(profile.last_party, "")
    store.write_together(files | {names.file_of(names.PROFILE): codec.encode(profile)}, reload=True)


def _files_of(document: str, party: Party) -> dict[str, bytes]:
    return pages.seal(party) | {names.file_of(document): codec.encode(party)}


def _backup(tree: dict[str, Any]) -> Contents:
    if tree[MARK] != 1:
        raise codec.Newer("it is from a newer version of the game")
    if not isinstance(tree.get("parties"), dict) or "profile" not in tree:
        raise Damaged("a part of it is missing")
    parties = {name: _part(Party, party, "a party") for name, party in tree["parties"].items()}
    return Contents(_part(Profile, tree["profile"], "the solo save"), parties)


def _part(kind: Any, tree: object, what: str) -> Any:
    try:
        return codec.upgrade(kind, tree).build(kind)
    except Damaged as error:
        raise Damaged(f"{what} in it cannot be read, since {error}") from None
