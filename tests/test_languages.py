import pytest

from app.checks.languages import language
from app.checks.word_forms import reduced, tokens
from app.formats.base import is_same_language
from app.formats.po.plurals import usual_rule
from app.languages import as_tag, base_code
from app.portal.wording import choose_wording
from app.text.frequencies import word_frequencies
from app.text.sentences import split_sentences
from app.text.word_test import why_no_word_test
from tests.checks.support import FERRY, FERRY_IN, reported


@pytest.mark.parametrize(
    ("spelling", "tag"),
    [
        *((tag, tag) for tag in ("pt-BR", "EN-us", "deu-Latn", "arb", "zh-yue")),
        ("deu_Latn", "de"),
        ("kor_Hang", "ko"),
        ("jpn_Jpan", "ja"),
        ("zho_Hant", "zh-Hant"),
        ("cmn_Hans", "zh-Hans"),
        ("arb_Arab", "ar"),
        ("arb_Latn", "ar-Latn"),
        ("arz_Arab", "arz-Arab"),
        ("prs_Arab", "fa-AF"),
        ("apc_Arab_nort3139", "apc-Arab-x-nort3139"),
        ("pt_BR", "pt-BR"),
        ("es_419", "es-419"),
        ("sr_Cyrl_RS", "sr-Cyrl-RS"),
        ("iw_IL", "he-IL"),
        ("de_DE.ISO-8859-15@euro", "de-DE"),
        ("de.utf8", "de"),
        ("ja_JP.eucJP", "ja-JP"),
        ("en.txt", None),
        ("sr_RS@latin", "sr-Latn-RS"),
        ("ca_ES.UTF-8@valencia", "ca-ES-valencia"),
        *((other, None) for other in ("C", "POSIX", "C.UTF-8", "xyz_Latn", "deu_Xxxx", "en_", "en_US@", "de_def", "")),
    ],
)
def test_a_spelling_gives_a_tag(spelling, tag):
    assert as_tag(spelling) == tag


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        *((tag, "ar") for tag in ("arb", "arz", "acm", "ary-Arab", "ar-arz")),
        *((tag, "zh") for tag in ("cmn", "yue", "yue-Hans", "cdo")),
        ("ltg", "lv"),
        ("pbt-Arab", "ps"),
        *((tag, tag.partition("-")[0]) for tag in ("id", "nn", "hr", "ckb", "azb-Arab", "nan-Latn")),
    ],
)
def test_a_member_goes_by_its_macrolanguage_unless_it_has_its_own_code_or_script(tag, code):
    assert base_code(tag) == code


SAME = [
    ("deu_Latn", "de"),
    ("de_AT.UTF-8", "de"),
    ("kor_Hang", "ko"),
    ("kor-Hang", "ko"),
    ("arb", "ar"),
    ("arz_Arab", "ar"),
    ("acm", "ar"),
    ("cmn", "zh"),
    ("swh_Latn", "sw"),
]


@pytest.mark.parametrize(("spelling", "usual"), SAME)
def test_a_project_gets_the_words_and_features_of_the_plain_tag(api, spelling, usual):
    def seen(tag):
        project = api.new_project(tag, "en")
        project.save("sentences", {"id": "a", "text": FERRY_IN[usual]})
        return project.get("/sentences/a")["words"], len(project.get()["notices"])

    assert seen(spelling) == seen(usual)
    assert word_frequencies(as_tag(spelling)) is word_frequencies(usual)
    assert bool(why_no_word_test(as_tag(spelling))) == bool(why_no_word_test(usual))


@pytest.mark.parametrize(("spelling", "usual"), SAME)
def test_the_checks_are_those_of_the_plain_tag(spelling, usual):
    assert reported(as_tag(spelling), FERRY, FERRY_IN[usual]) == {}
    assert "script" in reported(as_tag(spelling), FERRY, FERRY_IN["ru"])


@pytest.mark.parametrize(
    ("spelling", "stemmer"),
    [("deu_Latn", "german"), ("pt_BR", "portuguese"), ("arz", "arabic"), ("ekk_Latn", "estonian"), ("npi", "nepali")],
)
def test_a_score_has_the_stemmer_of_the_plain_tag(api, spelling, stemmer):
    body = {"metrics": ["meteor"], "systems": {"a": ["a"]}, "references": [["a"]], "target_language": spelling}
    assert f"snowball-{stemmer}" in api.post("/scores", body)["systems"]["a"]["meteor"]["signature"]


def test_a_member_has_the_abbreviations_word_forms_and_plurals_of_its_macrolanguage():
    assert list(split_sentences("See oli 3. Mai õhtul.", "ekk")) == [(0, 21)]
    [ships] = tokens("laevad")
    assert reduced(ships, language("ekk").code).lemma == "laev"
    assert len(usual_rule("acm").numbers) == 6
    assert language("arz-Arab").name == "Egyptian Arabic"


def test_a_project_is_stored_and_found_under_the_tag(api):
    project = api.new_project("fao_Latn", "pt_BR")
    assert (project.get()["source_language"], project.get()["target_language"]) == ("fo", "pt-BR")
    assert [each["id"] for each in api.items("/projects", source_language="fao_Latn")] == [project.id]


@pytest.mark.parametrize(
    ("declared", "tag", "is_same"),
    [
        ("kor_Hang", "ko", True),
        ("ko_KR.UTF-8", "kor-Hang", True),
        ("uz@cyrillic", "uz-Cyrl", True),
        ("uz@cyrillic", "uz", True),
        ("apc_Arab_nort3139", "apc-Arab", True),
        ("cmn_Hant", "zh-CN", False),
        ("German", "de", None),
    ],
)
def test_a_file_may_name_its_language_in_any_spelling(declared, tag, is_same):
    assert is_same_language(declared, tag) is is_same


@pytest.mark.parametrize(("wish", "shown"), [("jpn_Jpan", "ja"), ("fr_CA.UTF-8", "fr"), ("arz", "ar"), ("C", "en")])
def test_a_page_may_be_asked_for_in_any_spelling(wish, shown):
    assert choose_wording(wish).language == shown
