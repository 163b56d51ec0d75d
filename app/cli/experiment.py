from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.lists import listed
from app.cli.options import Project
from app.cli.output import progress_bar

if TYPE_CHECKING:
    from rich.table import Table

    from app.experiments.schemas import Experiment


def experiment(
    project: Project,
    model: Annotated[list[str] | None, typer.Option(help="Models to run, with commas between. Default: all.")] = None,
    training_size: Annotated[
        list[str] | None, typer.Option(help="Numbers of grades, or 'all', with commas between.")
    ] = None,
    folds: Annotated[int, typer.Option(help="Folds of the cross-validation.")] = 5,
    seed: Annotated[int, typer.Option(help="Decides the folds, and which grades are trained on.")] = 0,
    tune_on_validation: Annotated[bool, typer.Option(help="Tune on held-out grades, as the paper does.")] = False,
    new_clicks: Annotated[bool, typer.Option(help="Let models see clicks on the sentence being ranked.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole result, as the job gives it.")] = False,
) -> None:
    """Compare the models' cost reduction on a project's own data. Needs no server."""
    from rich.console import Console

    from app.db.migrate import open_database
    from app.experiments import service
    from app.experiments.schemas import ExperimentRequest
    from app.runtime.auth import OPERATOR, open_project
    from app.settings import load_settings

    sizes = [int(each) if each.isdecimal() else each for each in listed(training_size)]
    chosen = {"models": listed(model), "training_sizes": sizes}
    request = ExperimentRequest.checked(
        **{option: values for option, values in chosen.items() if values},
        folds=folds,
        seed=seed,
        tune_on_validation=tune_on_validation,
        new_clicks=new_clicks,
    )
    with open_database(load_settings().database_url, create=False).reading() as session:
        evidence = service.project_evidence(open_project(session, OPERATOR, project, "read"))
    with progress_bar() as bar:
        task = bar.add_task("Cross-validating", total=1)
        result = service.compare_models(evidence, request, lambda done: bar.update(task, completed=done))
    if as_json:
        print(result.model_dump_json(indent=2))
    else:
        Console(markup=False).print(_cost_reductions(result), _ability_lines(result), *result.notices, sep="\n")


def _cost_reductions(result: "Experiment") -> "Table":
    from rich.table import Table

    table = Table(
        "Grades",
        *(str(column.grades) for column in result.columns),
        title=f"Cost reduction rate on {result.test_sentences:,} sentences, with 95% intervals",
        caption="The best model is marked where it beats the second (Wilcoxon): ** p < .01, * p < .10",
    )
    for model in result.options.models:
        cells = []
        for column in result.columns:
            score = next((score for score in column.scores if score.model == model), None)
            p = column.scores[1].p_against_best if len(column.scores) > 1 and score is column.scores[0] else None
            stars = "" if p is None else "*" * ((p < 0.1) + (p < 0.01))
            margin = score and score.interval.high - score.cost_reduction
            cells.append(f"{score.cost_reduction:.3f}{stars}\n±{margin:.3f}" if score else "-")
        table.add_row(model, *cells)
    return table


def _ability_lines(result: "Experiment") -> "Table":
    from rich.table import Table

    table = Table("Model", "Grades", "r", "p", title="ψ against θ")
    for column in result.columns:
        for plot in column.ability_plots:
            if plot.line:
                table.add_row(plot.model, str(column.grades), f"{plot.line.r:.3f}", f"{plot.line.p_value:.2g}")
    return table
