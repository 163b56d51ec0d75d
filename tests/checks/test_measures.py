import pytest

from app.checks.measures import measure
from tests.checks.support import FERRY, FERRY_IN, pair

GERMAN = FERRY_IN["de"]


def slips(languages, source, text):
    return {name: value for name, value in measure(pair(languages, source, text)).items() if name != "length_ratio"}


@pytest.mark.parametrize(
    ("languages", "source", "text", "expected"),
    [
        ("de", FERRY, GERMAN, {}),
        ("ja", FERRY, FERRY_IN["ja"], {}),
        ("de", FERRY, f"„{GERMAN}“", {}),
        ("de", FERRY, GERMAN.lower(), {"lower_case_start": 1}),
        ("de", FERRY.lower(), GERMAN.lower(), {}),
        ("de", FERRY, GERMAN.upper(), {"all_capitals": 1}),
        ("de", FERRY.upper(), GERMAN.upper(), {}),
        ("de", FERRY, GERMAN.rstrip("."), {"unfinished": 1}),
        ("de", "Save the file", "Datei speichern", {}),
        # One word in ten, and two are added to the count.
        ("de", FERRY, GERMAN.replace("vorüber", "vorübr"), {"non_words": 0.083}),
        ("de", FERRY, GERMAN.replace("Kai", "Xorvatu"), {"unknown_names": 0.083}),
        ("de", FERRY.replace("quay", "Xorvatu"), GERMAN.replace("Kai", "Xorvatu"), {}),
        ("de en", "Das Boot kam heute früh an.", "The boat finaly came today.", {"rare_words": 0.143}),
        # It has no word list.
        ("sw", FERRY, FERRY_IN["sw"], {}),
    ],
)
def test_slips(languages, source, text, expected):
    assert slips(languages, source, text) == expected


def test_the_length_ratio_is_a_logarithm_and_the_same_for_every_script():
    def ratio(target, text):
        return measure(pair(target, FERRY, text)).get("length_ratio", 0)

    assert ratio("de", "Die Fähre.") < -1 < ratio("de", GERMAN) < ratio("de", FERRY) == 0 < ratio("de", GERMAN * 2)
    assert max(abs(ratio(target, text)) for target, text in FERRY_IN.items()) < 0.5
