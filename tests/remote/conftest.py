import pytest

from tests.remote.helpers import Phone, Table


@pytest.fixture
def table(home):
    table = Table(home, A=30, B=30, C=30)
    yield table
    table.close()


@pytest.fixture
def dial():
    """Connects a phone, and closes it after the test."""
    phones = []

    def dial(link, frame, *args, **options):
        phones.append(Phone(link, frame, *args, **options))
        return phones[-1]

    yield dial
    for phone in phones:
        phone.close()


@pytest.fixture
def join(table, dial):
    def join(name=None, master=False, **options):
        phone = dial(table.host.link(master), table.frame, **options)
        if name:
            phone.sit(name)
        return phone

    return join
