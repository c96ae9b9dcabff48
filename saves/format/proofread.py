"""Encodes a document only if the codec will read it back."""

import json
from dataclasses import replace
from typing import Any, get_args, get_origin

from play.fields import hints_of
from saves.format import codec
from saves.format.values import build, plain
from saves.trouble import Trouble


class Unwritable(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble


class Proofreader:
    """Keeps the text of each item of a document's lists, so a ledger costs only its new rows."""

    def __init__(self) -> None:
        self._texts: dict[int, tuple[Any, str]] = {}

    def encode(self, document: Any) -> bytes:
        known, self._texts = self._texts, {}
        fields = [f'"{key}":{codec.to_json(value)}' for key, value in codec.header(type(document)).items()]
        try:
            for name, hint in hints_of(document.__class__).items():
                value = getattr(document, name)
                if get_origin(hint) is list:
                    kind = get_args(hint)[0]
                    self._texts |= {id(i): known.get(id(i)) or (i, _readable(kind, i, name)) for i in value}
                    fields.append(f'"{name}":[{",".join([self._texts[id(item)][1] for item in value])}]')
                else:
                    fields.append(f'"{name}":{_readable(hint, value, name)}')
            replace(document)  # runs `__post_init__`, which checks that the fields fit together
        except (ValueError, TypeError) as error:
            raise Unwritable(Trouble.INVALID) from error
        data = f"{{{','.join(fields)}}}".encode()
        if len(data) > codec.MOST_BYTES:
            raise Unwritable(Trouble.TOO_LARGE)
        return data


def _readable(kind: Any, value: Any, name: str) -> str:
    text = codec.to_json(plain(value))
    build(kind, json.loads(text), name)
    return text
