"""Posting to a mock of Discord. Discord itself has not been tried."""

import re
import time

import pygame
import pytest

from chat import webhook
from chat.feed import Feed
from chat.poster import Poster
from chat.transport import OnAThread
from play.party import bets, corrections, money, options, seats, sheets
from play.party.apply import apply
from play.party.command import MASTER
from play.party.ledger import Action
from play.party.moves import Cheat, Show, Throw
from play.party.standing import Check
from play.party.story import contests, crooked, rulings
from play.party.story.values import Load, Ruling
from play.real_dice import RealDice
from rules.house import PUBLISHED
from rules.machine import Refused, Touch
from rules.touches import SUPPLY
from saves import backup
from tests.chat.mock_discord import PATH, MockDiscord
from tests.party.helpers import id_of, party_of, play_on, play_round, recap, stacked
from tests.scenes.helpers import texts
from tools.gallery import party as gallery


@pytest.fixture
def discord():
    mock = MockDiscord()
    yield mock
    mock.close()


class Posting:
    """A poster whose clock, and the mock's, stand still while a request is out."""

    def __init__(self, discord, address=None):
        self.discord, self.told, self.transport = discord, [], OnAThread()
        self.poster = Poster(address or discord.address, self.transport, self.told.append)

    def run(self, seconds):
        for _ in range(round(seconds / 0.25)):
            self.discord.clock += 0.25
            self.poster.work(0.25)
            while self.poster._in_flight and self.transport.reply() is None:
                time.sleep(0.001)


def test_long_texts_are_split_between_lines_ping_nobody_and_keep_to_the_rate_limit(discord):
    posting, lines = Posting(discord), [f"{number} @everyone {'🎲' * 150}" for number in range(90)]
    posting.poster.add("\n".join(lines))
    posting.run(12)
    assert [line for line in discord.text.splitlines() if line] == lines
    assert (set(discord.statuses), posting.told) == ({200}, [])
    assert all(post["allowed_mentions"] == {"parse": []} for post in discord.posts)


def test_an_exhausted_bucket_is_waited_for(discord):
    spent = {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 5.5}
    discord.script, posting = [(200, spent, {})], Posting(discord)
    for text, seconds, statuses in (("one", 1, [200]), ("two", 4, [200]), ("", 2, [200, 200])):
        posting.poster.add(text)
        posting.run(seconds)
        assert discord.statuses == statuses


@pytest.mark.parametrize(
    ("answer", "wait", "says"),
    [
        ((429, {}, {"retry_after": 3.5, "global": False}), 3.5, None),
        ((429, {"Retry-After": 30}, "banned for a while"), 30, "slow down"),
        ((502, {}, {}), 2, "error 502"),
    ],
)
def test_a_post_that_is_turned_away_is_sent_again_once_after_the_wait(discord, answer, wait, says):
    discord.script, posting = [answer], Posting(discord)
    posting.poster.add("round 1")
    posting.run(wait)
    assert (len(discord.statuses), bool(posting.poster.failure)) == (1, bool(says))
    posting.run(3)
    assert (discord.text, posting.poster.failure) == ("round 1", "")
    assert [says in posting.told[0], "again" in posting.told[1]] == [True, True] if says else not posting.told


def test_a_deleted_webhook_is_never_tried_again(discord):
    posting = Posting(discord, f"{discord.address}gone")
    for _ in range(2):
        posting.poster.add("round 1")
        posting.run(70)
    assert (discord.statuses, len(posting.told), "deleted" in posting.told[0]) == ([404], 1, True)


def test_no_answer_is_said_once_and_without_the_address(discord):
    discord.close()
    posting = Posting(discord)
    posting.poster.add("round 1")
    posting.run(30)
    assert posting.told == ["The chat is failing: Discord cannot be reached. 1 post will be tried again."]


@pytest.mark.parametrize(
    "text",
    [
        "http://discord.com/api/webhooks/1/x", "https://discord.com.example.org/api/webhooks/1/x",
        "https://example.org/api/webhooks/1/x", "https://discord.com/channels/1/2", "",
    ],
)  # fmt: skip
def test_only_a_webhooks_address_is_taken(text):
    with pytest.raises(Refused):
        webhook.parse_address(text)
    good = "https://canary.discord.com/api/v10/webhooks/1/a-B_c?thread_id=7"
    assert webhook.parse_address(f" <{good}> ") == good


def test_the_feed_tells_each_round_once_and_every_change_to_it():
    party = party_of(**{"@here": 100, "B": 100})
    feed, b = Feed(party, lambda: recap(party)), id_of(party, "B")
    play_round(party, (10, 5), "7, 4 4")
    assert feed.news() == []
    with stacked(party, 1, 2):
        apply(party, MASTER, Throw(b))
    assert feed.news() == [
        "Giants and Halflings, round 1. Knee 7\n"
        "＠here: Bet 10, 4+4. A hit: +30. Purse 130 gold.\n"
        "B: Bet 5, 1+2. Too short: −5. Purse 95 gold."
    ]
    for command, begins in (
        (seats.Rename(b, "Bo"), []),
        (corrections.ChangeDie(b, 1, 6), ["Corrected"]),
        (corrections.Undo(), ["Corrected"]),
        (contests.OpenContest(5, 3), ["All who c", "＠here buy", "Bo buys i"]),
        (corrections.Undo(), ["Taken bac"] * 3),
        (sheets.CashOut(), ["Tavern Di", "＠here wri"]),
    ):
        apply(party, MASTER, command)
        assert [text[:9] for text in feed.news()] == begins


def test_the_feed_gives_no_secret_away():
    posted = []
    for crooked_evening in (True, False):
        party = party_of(A=100, B=100)
        feed, a = Feed(party, lambda party=party: recap(party)), id_of(party, "A")
        apply(party, MASTER, seats.SetSkill(a, 3 * crooked_evening, None))
        apply(party, MASTER, crooked.LoadDie(Load() if crooked_evening else None))
        play_round(party, (10, 0), "7")
        with stacked(party, *((2, 4, 5) if crooked_evening else (5, 4))):
            for command in (Throw(a), *[Cheat(a, Touch("sleight", 0, 0)), Show(a)] * crooked_evening):
                apply(party, MASTER, command)
        for command in (crooked.CallOut(a, 0, 3), sheets.CashOut()):
            apply(party, MASTER, command)
        posted.append(feed.news())
    assert posted[0] == posted[1] and len(posted[0]) == 4


def test_the_window_posts_without_waiting_and_keeps_the_address_to_itself(launch, discord, home):
    driver = launch()
    made = gallery.party(2, driver)
    driver.press("scene", "chat", "webhook")
    pygame.scrap.put_text(f"{discord.address}\n")
    driver.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert not any("T0KEN" in text for text in texts(driver))
    driver.press("done", "done")
    exports = backup.pack(driver.context.store).data + (home / "party1.json").read_bytes()
    assert (PATH.encode() in exports, len(driver.context.store.parties.listed())) == (False, 1)

    driver = launch()
    discord.awake.clear()
    driver.press("continue")
    made = driver.table.sitting.party
    for _ in range(2):  # both are played while the first post has no answer
        gallery.play_round(made)
        driver.wait(5)
    discord.awake.set()
    deadline = time.monotonic() + 20
    while "round 2" not in discord.text and time.monotonic() < deadline:
        driver.frame()
    assert (discord.text.count("round 1"), discord.text.count("round 2")) == (1, 1)
    driver.context.store.delete_party(made)
    assert not list(home.glob("*webhook*"))


def test_the_chat_can_follow_every_purse_and_hears_of_a_fine_after_its_round():
    party = party_of(A=100, B=100)
    feed, a, b = Feed(party, lambda: recap(party)), id_of(party, "A"), id_of(party, "B")
    apply(party, MASTER, money.Pay(Action.LOAN, a, b, 20, "@all"))
    loan = "\n".join(feed.news())
    assert "Purse 80 gold." in loan and "Purse 120 gold." in loan and "@" not in loan
    apply(party, MASTER, seats.SetSkill(a, 1, Check(0, 15)))
    play_round(party, (10, 5), "7")
    with stacked(party, 2, 4, 3):
        apply(party, MASTER, Throw(a, openly=True))
        apply(party, MASTER, Cheat(a, Touch(SUPPLY, 0, 0)))
    apply(party, MASTER, rulings.Sentence(a, Ruling.FINE, 15))
    assert feed.news() == []
    with stacked(party, 1, 2):
        apply(party, MASTER, Throw(b, openly=True))
    round_, fine = feed.news()
    assert "Caught cheating" in round_ and fine.endswith("for cheating. Purse 55 gold.")
    apply(party, MASTER, corrections.ChangeBet(b, 6))
    assert "Purse 55 gold." in feed.news()[0]


def test_the_feed_outlives_a_change_of_rules_that_is_changed_back_in_a_round():
    party = party_of(A=100, B=100)
    feed = Feed(party, lambda: recap(party))
    for command in (
        options.SetRealDice(RealDice(house=True)),
        bets.Answer(id_of(party, "A"), 10),
        bets.Answer(id_of(party, "B"), 5),
        bets.Begin(),
        options.SetRules(PUBLISHED.but(split="keep")),
        options.SetRules(PUBLISHED),
        corrections.Undo(),
    ):
        apply(party, MASTER, command)
        assert feed.news() == []


def test_the_last_purse_that_the_chat_was_told_is_true_through_a_contest_and_undos():
    party = party_of(A=100, B=100)
    feed, told = Feed(party, lambda: recap(party)), {}

    def follow(*commands):
        for command in commands:
            apply(party, MASTER, command)
        for line in "\n".join(feed.news()).splitlines():
            if found := re.search(r"\b([AB])\b.* Purse (\d+) gold", line):
                told[found[1]] = int(found[2])
        assert told == {player.name: player.gold for player in party.now.players}

    follow(contests.OpenContest(10, 1))
    follow(contests.Withdraw(id_of(party, "B")))
    follow(corrections.Undo())
    play_round(party, (10, 5), "7, 4 4, 1 2")
    follow()
    follow(contests.EndContest(awarded=True))
    follow(corrections.Undo())
    apply(party, MASTER, corrections.Undo())
    assert feed.news() == ["Taken back: round 1."]
    play_on(party, "4 5")
    follow()
