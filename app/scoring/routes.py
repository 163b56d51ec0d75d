"""The routes for scores, correlations and a project's evaluation."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from fastapi import Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from app.runtime.fields import Id
from app.runtime.jobs.schemas import Job
from app.runtime.web.access import AnyKey, Reader, Writer
from app.runtime.web.downloads import a_file_in, download
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import api_router, conflict
from app.scoring import service
from app.scoring.child_processes import InputT, json_from_child
from app.scoring.evaluation.job import read_tables, start_evaluation
from app.scoring.evaluation.schemas import Evaluation, EvaluationRequest, TablesQuery
from app.scoring.markup import write_tables
from app.scoring.schemas import ScoreRequest, Scores, Table, TableCorrelations

router = api_router("Scores")

_ENDINGS = {"markdown": "md", "latex": "tex"}
_MEDIA_TYPES = {"markdown": "text/markdown", "latex": "text/x-tex"}


@router.post("/scores", response_model=Scores)
async def score_translations(_: AnyKey, request: Request, texts: ScoreRequest) -> Response:
    """Score one or more systems or translators against references. Nothing is stored."""
    return await _answer_from_child(request, service.score, texts)


@router.post("/correlations", response_model=TableCorrelations)
async def correlate_scores(_: AnyKey, request: Request, table: Table) -> Response:
    """Pearson, Spearman and Kendall correlations among the columns of any table of scores. Nothing is stored."""
    return await _answer_from_child(request, service.correlate_table, table)


@router.post("/projects/{project}/evaluations", status_code=202)
def evaluate_project(scope: Writer, _: Idempotent, choices: EvaluationRequest | None = None) -> Job[Evaluation]:
    """Score the stored translations against their references, sum up the grades, and report how well the two agree."""
    return Job[Evaluation].model_validate(start_evaluation(scope, choices or EvaluationRequest()))


@router.get(
    "/projects/{project}/evaluations/{job}/tables",
    response_class=StreamingResponse,
    responses=a_file_in(*_MEDIA_TYPES.values()) | conflict("The evaluation has not succeeded."),
)
def export_evaluation_tables(
    scope: Reader,
    job: Annotated[Id, Path(description="The `id` of the evaluation's job.")],
    query: Annotated[TablesQuery, Query()],
) -> StreamingResponse:
    """An evaluation's tables as Markdown or LaTeX, with significance marks."""
    text = write_tables(read_tables(scope, job), query.format)
    name = f"{scope.project.id}-evaluation.{_ENDINGS[query.format]}"
    return download(name, _MEDIA_TYPES[query.format], lambda file: file.write(text.encode()))


async def _answer_from_child(request: Request, compute: Callable[[InputT], BaseModel], given: InputT) -> Response:
    """Replies with `compute(given)` from a child process. A disconnect stops it, so that retries do not pile up."""
    work = asyncio.create_task(json_from_child(compute, given, len(await request.body())))
    disconnect = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, disconnect], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return Response(work.result(), media_type="application/json")
    finally:
        work.cancel()
        disconnect.cancel()
