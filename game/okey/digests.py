"""Names for things whose own text is long or secret."""


def digest(text: str) -> str:
    """SHA-256, in hexadecimal."""
    # Imported here, as it is slow and the title does not need it.
    import hashlib

    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
