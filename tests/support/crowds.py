"""Simulated people, posted through the API."""

import numpy as np

from app.models.simulation import SimulatedCrowd


def name(k):
    return f"t{k:03}"


def post_simulated_crowd(project, size=20, sentences=40, each=20, grades=0, **kinds):
    crowd, rng = SimulatedCrowd(size, **kinds), np.random.default_rng(0)
    texts = crowd.sentences(sentences)
    pairs = [(k, int(s)) for k in range(size) for s in rng.choice(sentences, each, replace=False)]
    graded = [pairs[n] for n in rng.permutation(len(pairs))[:grades]]

    def about(k, s):
        return {"translator": name(k), "sentence": f"s{s}"}

    project.save("translators", *({"id": name(k)} for k in range(size)))
    project.save("sentences", *({"id": f"s{s}", "text": text} for s, text in enumerate(texts)))
    project.save("clicks", *(about(k, s) | {"unknown": crowd.unknown_words(k, texts[s])} for k, s in pairs))
    project.save("grades", *(about(k, s) | {"score": int(crowd.scores(texts[s])[k])} for k, s in graded))
    return crowd
