"""A project of simulated translations, ratings and signals."""

import numpy as np

from tests.metrics.samples import make_test_set

REFERENCES = make_test_set(3, segments=14)[1]
SKILLS = {"ann": 0.95, "bo": 0.9, "cy": 0.6, "di": 0.2}


def simulate(skills=SKILLS, *, missing=0.0):
    """A row for each translation. With the chance `missing`, it lacks its rating, and likewise its `comet`."""
    random, rows = np.random.default_rng(0), []
    for translator, skill in skills.items():
        for number, (reference, *_) in enumerate(REFERENCES):
            quality = float(np.clip(random.normal(skill, 0.15), 0, 1))
            text = " ".join(word if random.random() < quality else "x" for word in reference.split())
            values = {"rating": 25 * round(4 * quality), "comet": round(quality + random.normal(0, 0.1), 2)}
            known = {name: value for name, value in values.items() if random.random() >= missing}
            rows.append({"translator": translator, "sentence": f"s{number}", "text": text, **known})
    return rows


def store(project, rows, *, references=True, signals=lambda comet: {"comet": comet}):
    def about(row):
        return {"translator": row["translator"], "sentence": row["sentence"]}

    project.save("translators", *({"id": name} for name in dict.fromkeys(row["translator"] for row in rows)))
    sentences = [
        {"id": f"s{number}", "text": "Source.", "references": texts * references, "domain": f"d{number % 3}"}
        for number, texts in enumerate(REFERENCES)
    ]
    project.save("sentences", *sentences)
    texts = [
        about(row) | {"text": row["text"], "signals": signals(row["comet"]) if "comet" in row else {}} for row in rows
    ]
    project.save("translations", *texts)
    project.save("grades", *(about(row) | {"rating": row["rating"]} for row in rows if "rating" in row))
    return project


def evaluate(project, **choices):
    return project.result(project.post("/evaluations", {"metrics": ["chrf", "ter"], **choices}))
