"""The names of each experience and each kind of help, and Hops' questions, for both clients."""

from typing import Any

from okey.i18n import N_, _
from okey.play.seating import Experience
from okey.progress.experience import PRESETS
from okey.progress.next_steps import STEPS, WINS_AFTER_A_NO, WINS_FOR_A_STEP

EXPERIENCES: dict[Experience, str] = {
    "new": N_("New to Okey"),
    "played": N_("Played before"),
    "expert": N_("Expert"),
}
HELPS = {
    "advice": N_("Advice each turn"),
    "auto_sort": N_("Sort for me"),
    "take_back": N_("Take back"),
    "hints": N_("Teach me"),
    "helper": N_("Helper"),
    "fit_marks": N_("Fit marks"),
    "throw_warning": N_("Throw warning"),
    "pile_browsing": N_("Pile browsing"),
}
NOTES = {
    "advice": N_("Hops shows a good move without being asked."),
    "auto_sort": N_("Tidies the rack whenever a tile arrives."),
    "take_back": N_("A few seconds to undo a throw, while the next player waits."),
    "hints": N_("A button that asks Hops what to do, and why."),
    "helper": N_("Shows how near a classic finish is, and which tiles help."),
    "fit_marks": N_("In 101, marks your tiles that fit a set on the table."),
    "throw_warning": N_("Asks before you throw an okey, or a tile that costs a penalty."),
    "pile_browsing": N_("Lets you look at every tile thrown, not just the last."),
}
STEP_QUESTIONS = {
    "advice": N_("Shall I keep quiet now, until you ask me for help?"),
    "medium": N_("Shall we mascots play a little better?"),
    "take_back": N_("Will you try a game without taking throws back?"),
    "auto_sort": N_("Will you try sorting your rack by yourself?"),
    "hard": N_("Shall we mascots play our very best?"),
}


def help_offered() -> dict[str, Any]:
    """As plain data in the current language, for a client that holds none of it."""
    return {
        "experiences": [
            {"id": key, "words": _(name), "brings": PRESETS[key]._asdict()}
            for key, name in EXPERIENCES.items()
        ],
        "kinds": {key: {"words": _(name), "note": _(NOTES[key])} for key, name in HELPS.items()},
        "steps": [{**step._asdict(), "words": _(STEP_QUESTIONS[step.name])} for step in STEPS],
        "wins": {"after_yes": WINS_FOR_A_STEP, "after_no": WINS_AFTER_A_NO},
    }
