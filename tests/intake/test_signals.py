import pytest

from tests.support.api import places

ITEM = {"translator": "a", "sentence": "s1", "text": "Die Fähre lag am Kai."}


def test_signals_are_kept_replaced_whole_or_cleared(crowd):
    def after(**fields):
        crowd.save("translations", ITEM | fields)
        return crowd.get("/translations/a/s1")["signals"]

    assert after() == {}
    assert after(signals={"comet": 0.83, "Zeit in s": -41}) == {"comet": 0.83, "Zeit in s": -41}
    assert after() == {"comet": 0.83, "Zeit in s": -41}
    assert after(signals={"comet": 0}) == {"comet": 0}
    assert after(signals=None) == {}


def test_signals_may_come_after_a_grade(crowd):
    crowd.save("translations", ITEM)
    crowd.save("grades", {"translator": "a", "sentence": "s1", "score": 5})
    changed = crowd.patch("/translations/a/s1", {"signals": {"comet": 0.5}})
    assert (changed["text"], changed["signals"], changed["verdict"]) == (ITEM["text"], {"comet": 0.5}, True)


@pytest.mark.parametrize(
    "signals",
    [[1], {"a": "1"}, {"a": True}, {"a": None}, {"a": [1]}, {"a": 1e16}, {"": 1}, {"a\0": 1}, {"a" * 1000: 1}],
    ids=lambda signals: repr(signals)[:20],
)
def test_a_signal_is_a_number_with_a_name(crowd, signals):
    items = [ITEM, ITEM | {"translator": "b", "signals": signals}]
    [(item, field)] = places(crowd.refused(422, "POST", "/translations", {"items": items}))
    assert (item, field[:7], crowd.items("/translations")) == (1, "signals", [])


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
def test_a_signal_is_finite(crowd, number):
    body = '{"items": [{"translator": "a", "sentence": "s1", "text": "Gut.", "signals": {"a": X}}]}'
    headers = {"Content-Type": "application/json"}
    crowd.refused(422, "POST", "/translations", content=body.replace("X", number), headers=headers)


def test_a_translation_has_at_most_32_signals(crowd):
    signals = {f"s{n}": n for n in range(32)}
    assert crowd.save("translations", ITEM | {"signals": signals})["created"] == 1
    problem = crowd.refused(422, "PATCH", "/translations/a/s1", {"signals": signals | {"more": 1}})
    assert places(problem) == [(None, "signals")]
