"""Users' text inside a message."""


def quoted(text: str) -> str:
    """A user's text as it may stand in a message: short, with anything unprintable escaped."""
    return repr(shortened(text))


def shortened(text: str, length: int = 80) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
