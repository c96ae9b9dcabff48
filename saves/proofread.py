"""Encodes a document only if the codec will read it back."""

from dataclasses import replace
from typing import Any, get_origin

from saves import codec
from saves.shapes import hints_of
from saves.trouble import Trouble


class Unwritable(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble


def encode_readable(document: Any, sound: Any) -> bytes:
    """`sound` is an earlier snapshot that is known to be readable, or None.

    The items that their lists share are not read again, so a long ledger costs only its new entries.
    """
    try:
        data = codec.encode(document)
        if len(data) > codec.MOST_BYTES:
            raise Unwritable(Trouble.TOO_LARGE)
        tree = codec.read(data).tree
        for name, hint in hints_of(document.__class__).items():
            raw = tree[name]
            if sound is not None and get_origin(hint) is list:
                known = set(map(id, getattr(sound, name)))
                raw = [
                    r for r, item in zip(raw, getattr(document, name), strict=True) if id(item) not in known
                ]
            codec.build(hint, raw, name)
        replace(document)  # its own test of how the fields fit together
    except (ValueError, TypeError) as error:
        raise Unwritable(Trouble.INVALID) from error
    return data
