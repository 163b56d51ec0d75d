import pytest
from typer.testing import CliRunner

from app.cli.commands import cli


@pytest.fixture
def dragoman(settings, database):
    def run(*arguments, **options):
        return CliRunner().invoke(
            cli, list(map(str, arguments)), env={"DRAGOMAN_DATABASE_URL": settings.database_url}, **options
        )

    return run
