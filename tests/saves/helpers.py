import errno
import json
import os
from contextlib import contextmanager
from unittest.mock import patch

from play.party import seats
from play.party.apply import apply
from play.party.command import MASTER
from play.party.state import Party
from play.profile import Profile
from saves.format.codec import decode
from saves.storage.disk import Disk
from saves.store import Store
from saves.writer import Inline
from tests.helpers import FIXTURES

FORMAT_1 = FIXTURES / "format-1"


def opened(home, practice=False):
    return Store(Disk(home), Inline(), practice)


def save_gold(store, *amounts):
    for gold in amounts:
        store.profile.purse.gold = gold
        store.save()


def tree_in(path):
    return json.loads(path.read_bytes())


def saved_gold(home, name="save.json"):
    return tree_in(home / name)["purse"]["gold"]


def edit(path, change):
    tree = tree_in(path)
    change(tree)
    path.write_text(json.dumps(tree))
    return path.read_bytes()


def files(home):
    """What the folder holds, apart from the lock's files."""
    return {path.name: path.read_bytes() for path in home.glob("[!.]*") if path.is_file()}


def party_of_two(store, name="Tuesday"):
    store.add_party(party := Party(name))
    apply(party, MASTER, seats.Join("Krag", 30))
    apply(party, MASTER, seats.Join("Wren", 40))
    store.save()
    return party


@contextmanager
def failing_writes(code=errno.ENOSPC):
    with patch("os.fsync", side_effect=OSError(code, os.strerror(code))):
        yield


def run_in(folder):
    return decode(Profile, (FORMAT_1 / folder / "save.json").read_bytes()).arcade.run
