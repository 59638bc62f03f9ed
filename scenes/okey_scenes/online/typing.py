"""Typing an address, a table's code, or a line of chat."""

from okey.i18n import N_, _
from okey.rooms.limits import MOST_CHAT
from okey_scenes.menus.text_entry import TextEntry


class AddressPanel(TextEntry):
    title = N_("Link or address")
    most_letters = 200
    keys = ("1234567890.:/-", "abcdefghijklm", "nopqrstuvwxyz")


class CodePanel(TextEntry):
    title = N_("Table code")
    most_letters = 7
    keys = ("12345", "67890")


class ChatPanel(TextEntry):
    title = N_("Chat")
    most_letters = MOST_CHAT

    def done_label(self) -> str:
        return _("Send")

    def back(self) -> None:
        """Only Send sends."""
        self.app.pop()
