"""Buttons and notes do what they say."""

import pytest

from scenes.results import Results


def test_teach_me_again_brings_back_the_hints_of_someone_who_has_never_played_a_run(launch):
    driver = launch()
    driver.context.profile.taught.append("giants")
    driver.press("settings", "lessons")
    assert (driver.context.profile.taught, driver.control("lessons").action) == ([], None)


def test_finish_your_round_goes_to_the_table_where_the_stake_lies(launch):
    driver = launch()
    sitting = driver.context.sit("vaults")
    sitting.bet(sitting.gold)
    driver.press("free_play", "giants", "results")
    driver.scene(Results)
    driver.press("finish_round")
    assert (driver.table.sitting.game, driver.table.sitting.round.bet) == ("vaults", 30)


@pytest.mark.parametrize(("payout", "stake"), [("let_it_ride", "the whole pot"), (None, "your bet")])
def test_a_vaults_note_names_what_its_odds_apply_to(payout, stake, launch):
    driver = launch("--game", "vaults", *(["--rule", f"vault_payout={payout}"] if payout else []))
    driver.settle()
    notes = [note.text for note in driver.ui.notes.offered if note.title.startswith("Vault 2")]
    assert [f"Each coin of {stake} wins 2." in note for note in notes] == [True]
