"""Options that take several names."""


def listed(option: list[str] | None) -> list[str]:
    """The names in an option that may be repeated, hold commas, or both."""
    return ",".join(option or ()).lower().replace(",", " ").split()
