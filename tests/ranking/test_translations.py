"""What a stored translation says of itself, and what texts do to their authors."""

import pytest

SOURCES_AND_TEXTS = [
    (
        "The ferry stayed in the harbour until the storm had passed.",
        "Die Fähre blieb im Hafen, bis der Sturm vorüber war.",
        "Solange das Unwetter tobte, lag das Schiff am Kai.",
    ),
    (
        "Please keep your ticket until the end of the journey.",
        "Bitte behalten Sie Ihr Ticket bis zum Ende der Reise.",
        "Heben Sie den Fahrschein auf, solange die Fahrt dauert.",
    ),
    (
        "The library is closed on Mondays and on public holidays.",
        "Die Bibliothek ist montags und an Feiertagen geschlossen.",
        "Am Montag sowie an Festtagen bleibt die Bücherei zu.",
    ),
    (
        "We will tell you as soon as your parcel has arrived.",
        "Wir werden Sie informieren, sobald Ihr Paket angekommen ist.",
        "Wenn die Sendung eintrifft, geben wir gleich Bescheid.",
    ),
]
SOURCES, BY_ENGINE, BY_HAND = zip(*SOURCES_AND_TEXTS, strict=True)


def open_job(api, **settings):
    project = api.new_project(**settings)
    project.save("translators", *({"id": id_} for id_ in "abc"))
    project.save("sentences", *({"id": f"s{n}", "text": text} for n, text in enumerate(SOURCES)))
    return project


def hand_in(project, translator, texts):
    project.save(
        "translations", *({"translator": translator, "sentence": f"s{n}", "text": text} for n, text in enumerate(texts))
    )


def first_of(project, translator):
    return project.get(f"/translations/{translator}/s0")


def queued(project, **request):
    return {each["translator"]: each["flags"] for each in project.post("/queue", {"sentence": "s0"} | request)["queue"]}


@pytest.mark.parametrize("model", ["auto", "vktqp-d", "vktqp-i"])
@pytest.mark.parametrize("junk", ["asdf", SOURCES[0], "El barco se quedó en el puerto hasta que pasó la tormenta."])
def test_a_text_with_an_error_is_unlikely_at_once(api, model, junk):
    project = open_job(api, model=model)
    hand_in(project, "a", [junk])
    hand_in(project, "b", BY_HAND[:1])
    assert first_of(project, "a")["probability"] < 0.15 < 0.4 < first_of(project, "b")["probability"]


def test_a_lone_text_is_read_before_any_training(api):
    project = open_job(api)
    hand_in(project, "a", BY_HAND[:1])
    careful = first_of(project, "a")
    project.patch("/translations/a/s0", {"text": "solange das Unwettr tobbte lag das schif am kai"})
    careless = first_of(project, "a")
    assert careless["probability"] < careful["probability"] - 0.2
    assert {"has words that seem misspelt or untranslated", "starts without a capital"} <= set(careless["reasons"])


def test_a_new_rival_counts_at_once(api):
    project = open_job(api)
    hand_in(project, "a", BY_ENGINE[:1])
    hand_in(project, "b", BY_HAND[:1])
    hand_in(project, "c", ["Die Fähre ist im Hafen geblieben, bis der Sturm vorbei war."])
    assert first_of(project, "a")["probability"] > first_of(project, "b")["probability"] + 0.1
    assert "agrees less with the other translations than they do" in first_of(project, "b")["reasons"]


def test_a_probability_is_the_same_on_any_page_and_ignores_the_texts_own_grade(api, worker):
    project = open_job(api)
    hand_in(project, "a", BY_ENGINE)
    hand_in(project, "b", BY_HAND)
    project.train()
    before = project.items("/translations")
    alone = [each["probability"] for each in project.items("/translations", limit=1)]
    assert alone == pytest.approx([each["probability"] for each in before])

    project.save("grades", {"translator": "a", "sentence": "s0", "acceptable": False})
    graded, other, *_ = project.items("/translations")
    assert graded["probability"] == pytest.approx(before[0]["probability"], abs=0.02)
    assert graded["quality"] < before[0]["quality"] - 1
    assert other["probability"] < before[1]["probability"] - 0.03


@pytest.fixture
def pasted(api, worker):
    """a pastes and b does not."""
    project = open_job(api)
    project.save(
        "machine-translations",
        *({"engine": "e", "sentence": f"s{n}", "text": text} for n, text in enumerate(BY_ENGINE)),
    )
    hand_in(project, "a", BY_ENGINE)
    hand_in(project, "b", BY_HAND)
    project.train()
    return project


def test_a_paster_is_flagged_with_the_evidence_and_can_be_kept_out_of_a_queue(pasted):
    abilities = pasted.get("/translators/a")["abilities"]
    assert abilities["flags"] == ["machine_translation"]
    assert "a chrF of 100 in the 4 translations compared, 4 of them nearly the same" in abilities["reasons"][0]
    assert first_of(pasted, "a")["reasons"][0] == "nearly the same as a machine translation"
    assert list(queued(pasted).items())[-1] == ("a", ["machine_translation"])
    assert queued(pasted, exclude_flags=["machine_translation"]) == {"b": [], "c": []}


@pytest.mark.parametrize(
    ("path", "change", "undo"),
    [
        ("/translators/a", {"cleared_flags": ["machine_translation"]}, {"cleared_flags": []}),
        ("", {"post_editing": True}, {"post_editing": False}),
    ],
)
def test_a_flag_goes_at_once_when_cleared_or_wanted_and_stays_away(pasted, path, change, undo):
    suspected = first_of(pasted, "a")["probability"]
    pasted.patch(path, change)
    assert queued(pasted)["a"] == []
    pasted.train()
    assert queued(pasted)["a"] == []
    assert first_of(pasted, "a")["probability"] > suspected + 0.2
    pasted.patch(path, undo)
    pasted.train()
    assert queued(pasted)["a"] == ["machine_translation"]


def test_the_flag_goes_with_the_engines_output(pasted):
    for n in range(len(SOURCES)):
        pasted.delete(f"/machine-translations/e/s{n}")
    pasted.train()
    assert queued(pasted)["a"] == []
