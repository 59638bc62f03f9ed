"""What the desktop really draws, for tests of what a player can read."""

from unittest.mock import patch

from okey.steps import finished
from okey_scenes.ui import lettering, text


def drawn_order(game, words, width=1200):
    """Each drawn line of a text as its words and marks, from the left of the screen."""
    lines, paint = [], lettering.paint

    def note(line, pixels, bold, right_to_left, colour):
        lines.append([])
        for run in lettering.runs(line, right_to_left):
            lines[-1] += run.text.split()[:: -1 if run.backwards else 1]
        return paint(line, pixels, bold, right_to_left, colour)

    canvas = game.app.display.canvas
    with (
        patch.object(lettering, "paint", note),
        patch.object(canvas, "cached", lambda _key, make: finished(make())),
    ):
        text.write(canvas, words, text.FRect(0, 0, width, 400))
    return lines


def written(game):
    """Every text that the next frame writes, outside the buttons that it keeps pictures of."""
    texts, write = [], text.write

    def note(canvas, words, *rest, **more):
        texts.append(words)
        write(canvas, words, *rest, **more)

    with patch.object(text, "write", note):
        game.picture()
    return texts
