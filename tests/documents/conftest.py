import pytest

from tests.documents.shop import Shop


@pytest.fixture
def shop(project):
    return Shop(project)
