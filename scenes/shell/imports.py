"""A file that the player has dropped on the window, or picked in a browser."""

from collections.abc import Callable
from functools import partial

from play.party.books import today
from play.party.state import Party
from play.profile import Profile
from saves import backup
from saves.backup import Contents, NotASave
from saves.format.values import Damaged
from scenes.common.context import Context
from scenes.overlays.menu import confirm, notice
from ui.stack import Stack
from ui.system import Brought
from ui.transition import Transition
from words.shell import imports as words
from words.shell import notices


class Imports:
    def __init__(self, context: Context, stack: Stack, start_over: Callable[[], None]) -> None:
        """`start_over` puts up the title for a profile that has been replaced."""
        self._store, self._stack, self._start_over = context.store, stack, start_over

    def take(self, file: Brought) -> None:
        try:
            self._stack.go(self._offer(file))
        except NotASave:
            self._stack.go(notice(words.NOT_IMPORTED, words.not_a_save(file.name)))
        except Damaged as error:
            self._stack.go(notice(words.NOT_IMPORTED, words.refused(file.name, str(error))))

    def _offer(self, file: Brought) -> Transition:
        if not self._store.ownership.owner:
            raise Damaged(words.NOT_THE_OWNER)
        if file.data is None:
            raise Damaged(words.UNOPENABLE)
        contents = backup.unpack(file.data)
        if contents.profile is None:
            return self._add(contents.parties[""])
        if self._store.trouble:
            raise Damaged(words.CANNOT_SAVE)
        replaced = [contents.parties[name].name for name in backup.replaced(self._store, contents)]
        question = words.replacing(self._store.profile, contents.profile, replaced, len(contents.parties))
        return confirm(
            "confirm_import", question, partial(self._restore, contents.profile, contents), names=True
        )

    def _add(self, party: Party) -> Transition:
        """A single party replaces nothing, so the player is not asked."""
        ledger = self._store.parties.ledger(party)
        rows = len(ledger.all_rows())
        try:
            backup.add_party(self._store, party)
        except OSError as error:
            return notice(words.NOT_IMPORTED, words.not_written(error))
        return notice(words.IMPORTED, words.party_added(party, rows, ledger.lacking))

    def _restore(self, profile: Profile, contents: Contents) -> Transition:
        name = f"tavern-dice-before-import-{today()}.json"
        try:
            path = self._store.storage.export(name, backup.pack(self._store).data)
        except OSError as error:
            return notice(words.NOT_IMPORTED, words.no_backup(notices.not_written(name, error)))
        rows_lacking = sum(party.lost_rows for party in contents.parties.values())
        try:
            backup.restore(self._store, profile, contents)
        except OSError as error:
            return notice(words.NOT_IMPORTED, words.not_written(error))
        self._start_over()
        return notice(words.IMPORTED, words.restored(path or notices.downloaded(name), rows_lacking))
