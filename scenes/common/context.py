"""What every scene can reach: the saved profile, the sounds, the screen and the notices."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cli.arguments import Request
from play.chance import Chance
from play.free import FreePlay, Purse
from play.profile import Profile, Settings, Speed
from saves.store import Store
from sounds.bank import SoundBank
from sprites.theme import DICE_SETS, Resin
from ui import page
from ui.controls import Ui
from ui.screen import Screen
from ui.system import System, open_system
from words.shell import notices

if TYPE_CHECKING:
    from chat.channel import Channel
    from remote.host import Host

PACE = {Speed.RELAXED: 0.8, Speed.NORMAL: 1.15, Speed.FAST: 2.9}


@dataclass
class Context:
    store: Store
    screen: Screen
    sounds: SoundBank
    request: Request
    notices: list[str] = field(default_factory=list)
    system: System = field(default_factory=open_system)
    host: "Host | None" = None
    """The server for a party's phones. Nothing listens until one is invited."""
    chat: "Channel | None" = None
    """It posts the rounds of the party that was last opened, if that has a webhook."""

    def __post_init__(self) -> None:
        # --seed and --rule play with a purse and rules that are never saved.
        self._visitor = Profile(rules=self.request.rules) if self.request.practice else None
        if self._visitor and self.request.seed is not None:
            self._visitor.practice.chance = Chance(self.request.seed)

    @property
    def profile(self) -> Profile:
        return self.store.profile

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def pace(self) -> float:
        return PACE[self.settings.speed]

    @property
    def resin(self) -> Resin:
        return DICE_SETS[self.settings.dice]

    @property
    def solo(self) -> Profile:
        """Return the profile that holds free play's rules and purses.

        With --seed or --rule it is never saved.
        """
        return self._visitor or self.profile

    @property
    def practising(self) -> bool:
        return self._visitor is not None or self.profile.practising

    @property
    def purse(self) -> Purse:
        return self.solo.practice if self.practising else self.solo.purse

    def idle_time(self, ui: Ui) -> float:
        """Return the time for flames and breathing, which stands still with reduced motion."""
        return 0 if self.settings.reduced_motion else ui.time

    def sit(self, game: str) -> FreePlay:
        return FreePlay(self.purse, game, self.solo.rules, None if self.practising else self.profile.record)

    def start_afresh(self) -> None:
        fresh = self.purse.afresh(None if self.practising else self.profile.record)
        if self.practising:
            self.solo.practice = fresh
        else:
            self.solo.purse = fresh

    def stop_hosting(self) -> None:
        if self.host:
            self.host.stop()
            self.host = None

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def toggle_fullscreen(self) -> None:
        if not self.screen.toggle_fullscreen():
            self.tell(notices.NO_FULLSCREEN)
        self.settings.fullscreen = self.screen.fullscreen

    def set_muted(self, muted: bool) -> None:
        """Unmuting opens a desktop's audio device afresh, since SDL may miss one that came or went."""
        if self.settings.muted and not muted and not page.IN_BROWSER:
            self.sounds.reopen()
        self.settings.muted = muted

    def toggle(self, setting: str) -> None:
        setattr(self.settings, setting, not getattr(self.settings, setting))
