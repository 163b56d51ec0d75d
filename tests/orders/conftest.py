import pytest

from tests.orders.desk import Desk


@pytest.fixture
def desk(project, database):
    """Translators a, b and c at 10 each, and sentences s1 to s3, with no order yet."""
    return Desk(project, database).with_crowd("abc", 3)
