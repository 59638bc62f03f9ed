"""The one error that stands for a mistake in what a person typed or saved."""


class BadInput(ValueError):
    """Its message is one translated line that names the cause."""


def quoted(text: object, limit: int = 24) -> str:
    """Someone's text, made short and safe to put inside a one-line message."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "…")


def printable(text: str) -> str:
    """Without the half characters that odd folder names and JSON escapes can hold."""
    return text.encode(errors="replace").decode()
