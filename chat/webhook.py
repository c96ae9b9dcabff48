"""A webhook's address. Whoever has it can post, so it is kept beside the party, and out of its exports."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated

from rules.machine import Refused
from saves.format import codec
from saves.format.values import Damaged
from saves.storage import names
from saves.storage.interface import Storage
from words.party import chat as words

_ADDRESS = re.compile(
    r"(https://((ptb|canary)\.)?discord(app)?\.com|http://127\.0\.0\.1:[0-9]{1,5})"
    r"/api(/v[0-9]+)?/webhooks/[0-9]+/[A-Za-z0-9_-]+(\?thread_id=[0-9]+)?"
)
"""This computer's own address is allowed too, for a mock."""


@dataclass(frozen=True)
class Webhook:
    address: Annotated[str, lambda address: _ADDRESS.fullmatch(address) is not None] = field(repr=False)


def parse_address(text: str) -> str:
    address = text.strip().strip("<>\"'").removesuffix("/")
    if not _ADDRESS.fullmatch(address):
        raise Refused(words.BAD_ADDRESS)
    return address


def read(storage: Storage, document: str) -> Webhook | None:
    with suppress(Damaged, OSError):
        return codec.decode(Webhook, storage.read(names.webhook_of(document)) or b"")
    return None


def write(storage: Storage, document: str, webhook: Webhook | None) -> None:
    if webhook:
        storage.write(names.webhook_of(document), codec.encode(webhook), {}, None)
    else:
        storage.delete(names.webhook_of(document))
