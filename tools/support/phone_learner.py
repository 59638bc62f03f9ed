"""A learner at the page who reads nothing, and only copies the ghost hand.

    start_lesson(phone, "sets")  # from the home page
    learn(phone)

Both work on `okey serve` and on the site.
"""

_MOST_PRESSES = 300
# Null while there is nothing to do but watch.
_SEEN = """(before) => {
    const panel = [...document.querySelectorAll("dialog[open]")].pop();
    const table = document.querySelector(".table.lesson");
    const ghost = document.querySelector(".ghost[data-asks]");
    if (!table || !ghost || panel?.matches(".progress")) return null;
    const sliding = (piece) => piece.getAnimations().length > 0;
    if (document.querySelector(".settling, .sending, .loose .tile")) return null;
    if ([...table.querySelectorAll(".piece, .set")].some(sliding)) return null;
    const { way, from, to, asks } = ghost.dataset;
    if (!panel && !asks) return null;
    const { done, deed, step } = table.dataset;
    const seen = { panel: panel?.classList[1] ?? "", way, from, to, asks, done, deed, step };
    const same = ["panel", "asks", "done", "step"].every((key) => seen[key] === before?.[key]);
    return same ? null : seen;
}"""
_ANSWERS = {"aloud": '[data-key="aloud:no"]'}


def start_lesson(phone, name):
    """Press Learn, and then the lesson's card. A newcomer is first taken into lesson one."""
    phone.press("learn")
    if "lessons" not in phone.see(".table.lesson, dialog.lessons").get_attribute("class"):
        if phone.about_table("lesson") == name:
            return
        learn(phone, until=lambda seen: not seen["panel"])
        phone.press("menu")
        phone.press("lessons")
        phone.see("dialog.lessons")
    phone.press(f"lesson:{name}")
    phone.see(f'.table[data-lesson="{name}"]')


def until_asked(phone, before=None):
    """Wait until Hops asks for something other than `before`, or a panel is up."""
    return phone.page.wait_for_function(_SEEN, arg=before, polling=30).json_value()


def copy_the_hand(phone, seen):
    if seen["panel"]:
        phone.tap(phone.see(f"dialog.{seen['panel']} {_ANSWERS.get(seen['panel'], 'footer .go')}"))
        return
    if not seen["way"]:
        # A try shows no hand until it has gone wrong twice, and the stock is a fair guess.
        phone.press("stock")
        return
    start, end = (tuple(map(float, seen[end].split())) for end in ("from", "to"))
    if seen["way"] == "drag":
        phone.drag(start, end)
    else:
        phone.tap(start)


def learn(phone, until=lambda seen: False, before_each=lambda seen: None):
    """Copy the hand until "Well done!" is up, or `until` holds of what is seen.

    That has the open `panel`, the step's `deed`, and how many steps are `done`, as text.
    """
    seen = None
    for _ in range(_MOST_PRESSES):
        seen = until_asked(phone, seen)
        if seen["panel"] == "reward" or until(seen):
            return seen
        before_each(seen)
        copy_the_hand(phone, seen)
    raise AssertionError(f"stuck at {seen}")
