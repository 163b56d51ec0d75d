import pytest

from tests.orders.desk import Desk


@pytest.fixture
def empty_desk(project, database):
    """Sentences s1 to s3, and no translator."""
    return Desk(project, database).with_crowd("", 3)
