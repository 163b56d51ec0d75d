import pytest

from tests.formats.support import refusal


@pytest.mark.parametrize(
    ("name", "piece", "times", "cause"),
    [
        ("po", '\nmsgid "cut short', 200_001, "limit of 200,000 units"),
        ("srt", "no timing --> here\n", 200_001, "limit of 200,000 units"),
        ("text", "a\r", 3_000_001, "limit of 3,000,000 lines"),
        ("markdown", "a\n", 600_001, "limit of 600,000 lines"),
        ("markdown", "Go now. ", 30_000, "paragraph is longer than the limit of 200,000 characters"),
        ("json", "[", 2_000_001, "limit of 2,000,000 JSON values"),
    ],
)
def test_a_file_past_a_limit_is_refused_before_its_units_are_read(name, piece, times, cause):
    assert cause in refusal(name, piece * times)
