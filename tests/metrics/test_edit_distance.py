import random

from sacrebleu.metrics.lib_ter import BeamEditDistance, trace_to_alignment

from app.metrics.edit_distance import Aligner


def bits(flags):
    return sum(flag << position for position, flag in enumerate(flags))


def test_alignments_equal_sacrebleus_inside_and_outside_the_beam():
    rng, beam_mattered = random.Random(0), 0
    for _ in range(200):
        vocabulary = range(rng.choice([2, 30, 200]))
        reference = rng.choices(vocabulary, k=rng.randint(1, rng.choice([3, 30, 130])))
        hypothesis = list(reference)
        for _ in range(2):
            start = rng.randint(0, len(hypothesis))
            hypothesis[start : start + rng.choice([0, 2, 50])] = rng.choices(vocabulary, k=rng.choice([0, 2, 50]))
        if rng.random() < 0.1:
            hypothesis = hypothesis[: rng.randrange(3)]

        distance, trace = BeamEditDistance(reference)(hypothesis)
        partners, missing, surplus = trace_to_alignment(trace.translate(str.maketrans("id", "di")))
        aligner = Aligner(reference, len(hypothesis))
        consumed = [0, *(partners[position] + 1 for position in range(len(reference)))]
        assert aligner.align(hypothesis) == (distance, bits(surplus), bits(missing), consumed)
        assert aligner.distance(hypothesis, aligner.lower_bound(hypothesis)) == distance
        for _ in range(3 * bool(hypothesis)):
            shifted, start = list(hypothesis), rng.randrange(len(hypothesis))
            shifted.insert(start + rng.randint(-9, 9), shifted.pop(start))
            assert aligner.distance(shifted, aligner.lower_bound(shifted)) == BeamEditDistance(reference)(shifted)[0]
        beam_mattered += aligner.lower_bound(hypothesis) < distance
    assert beam_mattered > 5
