"""Path parameters that several features share."""

from typing import Annotated

from fastapi import Path

from app.runtime.fields import Id

TranslatorId = Annotated[Id, Path(description="The translator's id, percent-encoded.")]
SentenceId = Annotated[Id, Path(description="The sentence's id, percent-encoded.")]
GraderId = Annotated[Id, Path(description="The grader's id; `default` if none was given.")]
EngineId = Annotated[Id, Path(description="Your name for the engine, percent-encoded.")]
