"""The error with which the metrics refuse their input."""


class UnscorableError(ValueError):
    """Input that is incomplete or past a limit, or that needs a tokenizer which is not installed.

    `field` is the argument at fault, such as `references[3]`. Messages count segments from 1, like lines.
    """

    def __init__(self, reason: str, field: str | None = None) -> None:
        super().__init__(reason)
        self.field = field
