"""Typing an address, a table's code, or a line of chat."""

from okey.i18n import _
from okey.rooms.limits import MOST_CHAT
from okey_scenes.menus.text_entry import NamePanel


class AddressPanel(NamePanel):
    most_letters = 200
    keys = ("1234567890.:/-", "abcdefghijklm", "nopqrstuvwxyz")

    def heading(self) -> str:
        return _("Link or address")


class CodePanel(NamePanel):
    most_letters = 7
    keys = ("12345", "67890")

    def heading(self) -> str:
        return _("Table code")


class ChatPanel(NamePanel):
    most_letters = MOST_CHAT

    def heading(self) -> str:
        return _("Chat")

    def done_label(self) -> str:
        return _("Send")

    def back(self) -> None:
        """Only Send sends."""
        self.app.pop()
