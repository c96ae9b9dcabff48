"""Checks what the command line says about hosting, before any window opens."""

from dataclasses import replace

from cli.arguments import Request
from cli.errors import BadInput
from cli.home import check_folder
from cli.parties import readable_document
from remote import addresses
from rules.machine import Refused


def checked(request: Request) -> Request:
    """The request, with its party's document in place of its name and its addresses in their usual form."""
    if request.command == "host":
        check_folder()
        request = replace(request, party=readable_document(request.party))
    bind = addresses.LOOPBACK if request.bind.lower() == "localhost" else request.bind
    try:
        public_url = addresses.parse_public_url(request.public_url)
        if bind:
            addresses.listen(bind, request.port or 0, exactly=True).close()
    except Refused as refused:
        raise BadInput(str(refused)) from None
    return replace(request, bind=bind, public_url=public_url)
