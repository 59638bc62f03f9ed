"""What people can say and send at a table, and the words for it."""

import unicodedata
from typing import Literal

from okey.i18n import N_, _

Kind = Literal["phrase", "emote", "gift", "chat"]

PHRASES = {
    "hello": N_("Hello!"),
    "good_luck": N_("Good luck!"),
    "well_played": N_("Well played!"),
    "thanks": N_("Thank you!"),
    "oops": N_("Oops!"),
    "so_close": N_("So close!"),
    "your_turn": N_("Your turn!"),
    "one_moment": N_("One moment, please."),
    "good_game": N_("Good game!"),
}
EMOTES = {
    "happy": N_("Happy"),
    "laugh": N_("Laughing"),
    "wow": N_("Amazed"),
    "sad": N_("Sad"),
    "think": N_("Thinking"),
    "love": N_("Love it"),
}
GIFTS = {"tea": N_("Tea"), "flower": N_("Flower")}
LISTS = {"phrase": PHRASES, "emote": EMOTES, "gift": GIFTS}

_GIVING = {
    "tea": N_("{giver} sends {receiver} a glass of tea."),
    "flower": N_("{giver} sends {receiver} a flower."),
}
# Hindi, Persian and emoji are spelt with these two.
_JOINERS = "\u200c\u200d"


def words_for(kind: Kind, what: str, giver: str, receiver: str) -> str:
    if kind == "gift":
        return _(_GIVING[what]).format(giver=giver, receiver=receiver)
    return what if kind == "chat" else _(LISTS[kind][what])


def one_line(typed: str) -> str:
    """Someone's text, without the unseen characters that could disturb the text around it."""
    seen = (
        letter
        for letter in " ".join(unicodedata.normalize("NFC", typed).split())
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return "".join(seen).strip(" " + _JOINERS)
