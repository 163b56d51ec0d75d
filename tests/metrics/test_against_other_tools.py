import random
from statistics import fmean
from types import SimpleNamespace

import jiwer
import numpy as np
import pytest
import snowballstemmer
from nltk.translate.meteor_score import meteor_score
from nltk.translate.nist_score import corpus_nist
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics import BLEU, CHRF, TER
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from app.metrics import chrf, corpus, ngrams
from app.metrics.catalog import METRICS
from app.metrics.systems import ReportOptions, score_systems
from app.metrics.tokenizers import TextOptions
from tests.metrics.samples import PLAIN, PUNCTUATED, as_streams, make_test_set, score

each_seed = pytest.mark.parametrize("seed", range(6))


def assert_equals_sacrebleu(ours, hypotheses, references, for_corpus, for_segment=None):
    assert ours.score == pytest.approx(for_corpus.corpus_score(hypotheses, as_streams(references)).score)
    segments = zip(hypotheses, references, strict=True)
    assert ours.segment_scores == pytest.approx(
        [(for_segment or for_corpus).sentence_score(*s).score for s in segments]
    )


@each_seed
@pytest.mark.parametrize("tokenizer", ["13a", "intl", "zh", "char", "none"])
def test_bleu_equals_sacrebleu(seed, tokenizer):
    systems, references = make_test_set(seed, [*PUNCTUATED, "绿茶", "今天。"])
    settings = {"tokenize": tokenizer, "lowercase": seed % 2 == 1}
    ours = score("bleu", systems["a"], references, tokenizer=tokenizer, lowercase=seed % 2 == 1)
    assert_equals_sacrebleu(ours, systems["a"], references, BLEU(**settings), BLEU(**settings, effective_order=True))


def test_bleu_details_equal_sacrebleu():
    systems, references = make_test_set(0)
    hypotheses = [text[:25] for text in systems["a"]]
    theirs = BLEU().corpus_score(hypotheses, as_streams(references))
    assert theirs.bp < 1
    expected = [*theirs.precisions, theirs.bp, theirs.sys_len, theirs.ref_len]
    assert list(score("bleu", hypotheses, references).details.values()) == pytest.approx(expected)


@each_seed
@pytest.mark.parametrize(("metric", "word_order"), [("chrf", 0), ("chrf++", 2)])
def test_chrf_equals_sacrebleu(seed, metric, word_order):
    systems, references = make_test_set(seed)
    ours = score(metric, systems["a"], references, lowercase=seed % 2 == 1)
    assert_equals_sacrebleu(ours, systems["a"], references, CHRF(word_order=word_order, lowercase=seed % 2 == 1))


def test_chrf_of_any_pairs_equals_sacrebleu(monkeypatch):
    monkeypatch.setattr(ngrams, "BATCH_TOKENS", 500)
    texts = [*make_test_set(0, segments=40)[0]["a"], "", "a", "🙂 茶"]
    left, right = np.random.default_rng(0).integers(len(texts), size=(2, 300))
    expected = [CHRF().sentence_score(texts[i], [texts[j]]).score for i, j in zip(left, right, strict=True)]
    assert chrf.pair_scores(texts, left, right) == pytest.approx(expected)
    assert chrf.pair_scores([], left[:0], right[:0]).shape == (0,)


@each_seed
@pytest.mark.parametrize("vocabulary", [PUNCTUATED, PLAIN[:3]], ids=["varied", "repetitive"])
def test_ter_equals_sacrebleu(seed, vocabulary):
    systems, references = make_test_set(seed, vocabulary)
    assert_equals_sacrebleu(score("ter", systems["a"], references), systems["a"], references, TER())


@each_seed
def test_ter_equals_sacrebleu_where_its_beam_binds(seed):
    rng = random.Random(seed)
    reference = [f"w{rng.randrange(300)}" for _ in range(80)]
    cut = rng.randint(20, 65)
    hypothesis = [reference[cut:] + reference[:cut], reference[cut:], ["um"] * cut + reference[:40]][seed % 3]
    for position in rng.sample(range(len(hypothesis) - 3), 3):
        hypothesis.insert(position + 3, hypothesis.pop(position))
    hypothesis, reference = " ".join(hypothesis), " ".join(reference)
    expected = TER().sentence_score(hypothesis, [reference]).score
    assert score("ter", [hypothesis], [[reference]]).score == pytest.approx(expected)


@pytest.mark.parametrize("seed", [0, 3])
def test_ter_gives_up_after_as_many_shifts_as_sacrebleu(seed):
    rng = random.Random(seed)
    hypothesis, reference = (" ".join(rng.choices("abc", k=36)) for _ in range(2))
    assert_equals_sacrebleu(score("ter", [hypothesis], [[reference]]), [hypothesis], [[reference]], TER())


@each_seed
def test_wer_equals_jiwer(seed):
    systems, references = make_test_set(seed, most_references=1)
    tokenize = Tokenizer13a()
    expected = jiwer.wer([tokenize(text) for [text] in references], [tokenize(text) for text in systems["a"]])
    assert score("wer", systems["a"], references).score == pytest.approx(100 * expected)


@each_seed
@pytest.mark.parametrize(("metric", "theirs"), [("rouge_1", "rouge1"), ("rouge_2", "rouge2"), ("rouge_l", "rougeL")])
def test_rouge_equals_rouge_score_on_ascii_words(seed, metric, theirs):
    systems, references = make_test_set(seed, [*PLAIN, "We", "Dawn,", "(boat).", "?", "“red”", "7"])
    scorer = RougeScorer([theirs])
    expected = [100 * scorer.score_multi(*s)[theirs].fmeasure for s in zip(references, systems["a"], strict=True)]
    ours = score(metric, systems["a"], references)
    assert ours.segment_scores == pytest.approx(expected)
    assert ours.score == pytest.approx(fmean(expected))


@each_seed
def test_meteor_equals_nltk_without_synonyms(seed):
    systems, references = make_test_set(seed, [*PLAIN, "Boats", "WE"])
    tools = {
        "stemmer": SimpleNamespace(stem=snowballstemmer.stemmer("english").stemWord),
        "wordnet": SimpleNamespace(synsets=lambda word: []),
    }
    expected = [
        100 * meteor_score([text.split() for text in texts], hypothesis.split(), **tools)
        for hypothesis, texts in zip(systems["a"], references, strict=True)
    ]
    ours = score("meteor", systems["a"], references)
    assert ours.segment_scores == pytest.approx(expected)
    assert ours.score == pytest.approx(fmean(expected))


@each_seed
def test_nist_equals_nltk_with_one_reference(seed):
    systems, references = make_test_set(seed, [*PLAIN, "0"], most_references=1)
    expected = corpus_nist([[text.split()] for [text] in references], [text.split() for text in systems["a"]])
    assert score("nist", systems["a"], references).score == pytest.approx(expected)


def test_scores_do_not_depend_on_batches_or_on_what_else_is_asked(monkeypatch):
    systems, references = make_test_set(1, segments=30)
    together = score_systems(
        METRICS, systems | {"twin": systems["a"]}, references, TextOptions(), ReportOptions(segment_scores=True)
    )
    for module in (ngrams, corpus):
        monkeypatch.setattr(module, "BATCH_TOKENS", 40)
    for metric in METRICS:
        assert score(metric, systems["a"], references) == together["a"][metric] == together["twin"][metric]
