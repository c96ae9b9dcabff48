"""The benchmark's routes finish however slow the machine is."""

from itertools import count

import pytest

from tools.measure.entering import walk


@pytest.mark.parametrize(
    ("route", "screens"),
    [
        ("faces-d20", ["Select", "Table"]),
        ("party-details", ["Parties", "Keyboard", "Lobby", "LedgerScreen", "Details"]),
    ],
)
def test_a_route_is_measured_to_its_end_when_every_budget_runs_out(launch, monkeypatch, route, screens):
    a_second_a_reading = count().__next__
    for module in ("scenes.shell.app", "scenes.common.incremental"):
        monkeypatch.setattr(f"{module}.perf_counter", a_second_a_reading)
    assert [change.after for change in walk(launch(), route)] == screens
