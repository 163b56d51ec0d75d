import gettext
import io
import shutil
import subprocess

import pytest
from babel.messages.pofile import read_po
from hypothesis import given, settings
from hypothesis import strategies as st

from app.formats.po.plurals import usual_rule
from tests.formats.support import read, refusal, sources, texts, translate

HEADER = """# The harbour's timetable.
msgid ""
msgstr ""
"Project-Id-Version: harbour\\n"
"Language: de\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"""
TEMPLATE_HEADER = """#, fuzzy
msgid ""
msgstr ""
"Language: \\n"
"Content-Type: text/plain; charset=CHARSET\\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"
"""
PLURAL = """
#, python-format
msgid "%(count)d ferry to %(port)s"
msgid_plural "%(count)d ferries to %(port)s"
msgstr[0] ""
msgstr[1] ""
"""
ENTRIES = """

#  A translator's remark
#. On a button
#: pier.py:3   pier.py:9
#, no-wrap, max-length:12
msgctxt "verb"
msgid  "Book"
msgstr ""

#, fuzzy, c-format
#| msgid "Pier %d"
msgid ""
"Quay "
"%d\\n"
msgstr "Pier %d\\n"
msgid "Tide"
msgstr   "Gezeiten"

#, fuzzy
#~ msgid "Gone"
#~ msgstr ""
#~ "Weg"
"""

needs_msgfmt = pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")


def compiled(text):
    run = subprocess.run(["msgfmt", "--check", "-o", "-", "-"], input=text.encode(), capture_output=True)
    assert run.returncode == 0, run.stderr.decode(errors="replace") + text
    return gettext.GNUTranslations(io.BytesIO(run.stdout)) if run.stdout else gettext.NullTranslations()


def test_entries_become_units_and_obsolete_ones_do_not():
    book, quay, tide = read("po", HEADER + ENTRIES).units
    assert book[:5] == ("Book", "verb", "On a button\nA translator's remark", None, False)
    assert book.constraints.max_length == 12
    assert (quay.source, quay.target, quay.is_fuzzy) == ("Quay %d\n", "Pier %d\n", True)
    assert (tide.target, tide.is_fuzzy) == ("Gezeiten", False)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_only_the_translated_lines_change(line_end):
    file = (HEADER + ENTRIES).replace("\n", line_end)
    assert translate("po", file, [None] * 3) == file
    expected = file.replace('msgstr ""' + line_end * 2, 'msgstr "Buchen"' + line_end * 2)
    expected = expected.replace("#, fuzzy, c-", "#, c-").replace('msgstr "Pier', 'msgstr "Kai')
    assert translate("po", file, ["Buchen", "Kai %d", None]) == expected


@pytest.mark.parametrize(
    ("comments", "marked"),
    [
        ("", "#, fuzzy\n"),
        ('#: a.c:1\n#| msgid "Old"\n', '#: a.c:1\n#, fuzzy\n#| msgid "Old"\n'),
        ("#, no-wrap\n", "#, fuzzy, no-wrap\n"),
    ],
)
def test_the_fuzzy_flag_is_set_and_cleared_where_gettext_has_it(comments, marked):
    entry = '\n{}msgid "Tide"\nmsgstr "{}"\n'
    fuzzy = translate("po", HEADER + entry.format(comments, ""), ["Flut"], needs_review=True)
    assert fuzzy == HEADER + entry.format(marked, "Flut")
    assert translate("po", fuzzy, ["Flut"]) == HEADER + entry.format(comments, "Flut")


@pytest.mark.parametrize(
    ("language", "contexts"),
    [
        ("ja", ["For any number"]),
        ("de", ["For the number 1", "For the numbers 0, 2, 3, 4, 5, 6, …"]),
        ("fr", ["For the numbers 0, 1", "For the numbers 2, 3, 4, 5, 6, 7, …"]),
        (
            "ru",
            [
                f"For the numbers {each}, …"
                for each in ("1, 21, 31, 41, 51, 61", "2, 3, 4, 22, 23, 24", "0, 5, 6, 7, 8, 9")
            ],
        ),
    ],
)
def test_each_plural_form_says_which_numbers_it_is_for(language, contexts):
    assert [unit.context for unit in read("po", TEMPLATE_HEADER + PLURAL, target=language).units] == contexts


@needs_msgfmt
@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("ar", {0: 0, 1: 1, 2: 2, 3: 3, 10: 3, 11: 4, 99: 4, 100: 5, 102: 5, 103: 3}),
        ("ru", {1: 0, 21: 0, 2: 1, 104: 1, 0: 2, 11: 2, 112: 2}),
        ("zh-Hant", {0: 0, 1: 0, 2: 0}),
        ("is", {1: 0, 21: 0, 11: 1}),
        ("pt-BR", {0: 0, 1: 0, 2: 1}),
    ],
)
@pytest.mark.parametrize("header", [TEMPLATE_HEADER, HEADER.replace("Language: de", "Language: en"), ""])
def test_a_template_gets_the_header_and_forms_of_its_new_language(language, forms, header):
    count = len(usual_rule(language).numbers)
    result = translate("po", header + PLURAL, [f"{n}: %(count)d %(port)s" for n in range(count)], target=language)
    catalog = compiled(result)
    assert catalog.info()["language"] == language.replace("-", "_")
    chosen = {n: int(catalog.ngettext("%(count)d ferry to %(port)s", "", n)[0]) for n in forms}
    assert chosen == forms
    untranslated = translate("po", header + PLURAL, [None] * count, target=language)
    assert untranslated.count('] ""') == count


def test_a_file_in_the_target_language_keeps_its_own_rule():
    rule = "nplurals=3; plural=n==1 ? 0 : n%1==0 ? 1 : 2;"
    file = HEADER.replace("nplurals=2; plural=(n != 1);", rule) + PLURAL
    assert read("po", file).units[2].context == "For fractions"
    assert rule in translate("po", file, [None] * 3)


def test_a_form_that_other_numbers_share_is_made_from_a_source_with_the_number():
    entry = '\n#, c-format\nmsgid "One ferry"\nmsgid_plural "%d ferries"\nmsgstr[0] ""\nmsgstr[1] ""\n'
    assert sources("po", entry) == ["One ferry", "%d ferries"]
    assert sources("po", entry, target="ru") == ["%d ferries"] * 3
    assert sources("po", PLURAL, target="ru")[0] == "%(count)d ferry to %(port)s"


def test_only_a_form_for_one_number_may_leave_the_number_out():
    optional = [unit.constraints.optional_placeholder for unit in read("po", PLURAL, target="ar").units]
    assert optional == ["%(count)d"] * 3 + [None] * 3
    unnamed = '#, python-format\nmsgid "%d ferry"\nmsgid_plural "%d ferries"\nmsgstr[0] ""\nmsgstr[1] ""\n'
    assert read("po", unnamed).units[0].constraints.optional_placeholder is None


def test_a_plural_waits_for_all_its_forms_and_keeps_those_that_it_has():
    assert translate("po", HEADER + PLURAL, ["Eine nach %(port)s", None]) == HEADER + PLURAL
    half = HEADER + PLURAL.replace('[0] ""', '[0] "Eine nach %(port)s"')
    assert [unit.target for unit in read("po", half).units] == ["Eine nach %(port)s", None]
    both = "%(count)d nach %(port)s"
    assert translate("po", half, [None, both]) == half.replace('[1] ""', f'[1] "{both}"')


@needs_msgfmt
@settings(max_examples=60)
@given(st.lists(texts, min_size=4, max_size=4))
def test_any_translations_come_back(translations):
    entries = '\nmsgid "Tide"\nmsgstr ""\n\nmsgctxt "x"\nmsgid "Tide"\nmsgstr ""\n' + PLURAL.replace(
        "#, python-format\n", ""
    )
    result = translate("po", HEADER + entries, translations)
    catalog, plural = compiled(result), "%(count)d ferry to %(port)s"
    found = [catalog.gettext("Tide"), catalog.pgettext("x", "Tide"), *(catalog.ngettext(plural, "", n) for n in (1, 2))]
    assert found == [text.strip("\n") for text in translations]
    assert [unit.target for unit in read("po", result).units] == found


@needs_msgfmt
@settings(max_examples=150)
@given(
    st.sampled_from([("c", "%s: %d"), ("python", "%s: %d"), ("python", "%(a)s: %(n)d"), ("python-brace", "{a} {n}")]),
    st.lists(
        st.lists(
            st.sampled_from(
                ["%s", "%d", "%i", "%2$d", "%1$s", "%(a)s", "%(n)d", "%(n)s", "%%", "%", "{a}", "{n}", "{", " x"]
            ),
            min_size=1,
            max_size=3,
        ).map("".join),
        min_size=2,
        max_size=2,
    ),
)
def test_what_msgfmt_would_refuse_is_fuzzy(format_, translations):
    flag, source = format_
    entry = f'\n#, {flag}-format\nmsgid "{source}"\nmsgid_plural "{source}."\nmsgstr[0] ""\nmsgstr[1] ""\n'
    for forms in ([translations[0], source], [source, translations[1]]):
        compiled(translate("po", HEADER + entry, forms))


@pytest.mark.parametrize(
    ("forms", "is_fuzzy"),
    [
        (["Eine nach %(port)s", "Nach %(port)s: %(count)i, zu 100 %%"], False),
        (["Eine nach %(port)s", "Viele nach %(port)s"], True),
        (["%(count)d zu 100 % nach %(port)s", "%(count)d nach %(port)s"], True),
    ],
)
def test_a_translation_that_would_crash_the_program_is_fuzzy(forms, is_fuzzy):
    catalog = read_po(io.StringIO(translate("po", HEADER + PLURAL, forms)))
    assert [message.fuzzy for message in catalog if message.id] == [is_fuzzy]


def test_all_of_cs_escapes_are_read():
    assert sources("po", r'msgid "\033[1m\"a\"\t\\n\x41\303\244\a"' + '\nmsgstr ""') == ['\x1b[1m"a"\t\\nAä\a']


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "utf-8-sig", "utf-16"])
def test_another_encoding_becomes_utf_8_without_a_mark(encoding):
    file = HEADER + '\nmsgid "Café"\nmsgstr ""\n'
    saved = file.replace("UTF-8", encoding if encoding.startswith("ISO") else "UTF-8").encode(encoding)
    assert translate("po", saved, ["喫茶店"]) == file.removesuffix('""\n') + '"喫茶店"\n'


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ('\nmsgid "Tide\nmsgstr ""\n', "line 9: the file is not valid PO at 'msgid \"Tide'"),
        ('\n# Cut short\nmsgid "Tide"\n', "line 10: the file is not valid PO"),
        ('\nmsgid "Tide"\nmsgstr ""\n<<<<<<< HEAD\n', "line 11: the file is not valid PO at '<<<<<<< HEAD'"),
        ('\nmsgid "a"\nmsgid_plural "b"\nmsgstr[x] ""\n', "line 11"),
        ("\n" + "#~ " * 5000 + 'msgid "a"\n', "not valid PO"),
        ('\nmsgid "a\\0b"\nmsgstr ""\n', "line 10: a text holds a NUL"),
        (f'\nmsgid "{"a" * 10_001}"\nmsgstr ""\n', "longer than the limit of 10,000"),
    ],
    ids=range(7),
)
def test_a_broken_file_is_refused_with_its_line(entries, cause):
    assert cause in refusal("po", HEADER + entries)


def test_translations_into_another_language_are_not_mixed_with_ours():
    assert "translations into 'de', and the project's target language is 'fr'" in refusal(
        "po", HEADER + ENTRIES, target="fr"
    )
    assert read("po", HEADER + ENTRIES, target="de-AT").units[2].target == "Gezeiten"


def test_a_language_of_unknown_plurals_needs_the_header():
    assert "plural forms of 'tlh' are not known" in refusal("po", PLURAL, target="tlh")
    assert len(read("po", HEADER.replace(": de", ": tlh") + PLURAL, target="tlh").units) == 2


@pytest.mark.parametrize(
    ("flag", "source", "translation"),
    [("c-format", "%d piers", "%Id Kais"), ("python-format", "%b %d, %Y", "%d.%m.%Y")],
)
def test_what_msgfmt_accepts_is_not_fuzzy(flag, source, translation):
    result = translate("po", f'{HEADER}\n#, {flag}\nmsgid "{source}"\nmsgstr ""\n', [translation])
    compiled(result)
    assert "fuzzy" not in result


def test_a_form_that_the_files_own_rule_never_uses_costs_no_translation():
    header = 'msgid ""\nmsgstr "Language: es\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'
    file = header + 'msgid "pier"\nmsgid_plural "piers"\nmsgstr[0] "a"\nmsgstr[1] "b"\nmsgstr[2] "c"\n'
    assert [(unit.target, unit.is_fuzzy) for unit in read("po", file, target="es").units] == [
        ("a", False),
        ("b", False),
    ]
    assert compiled(translate("po", file, [None, None], target="es")).ngettext("pier", "piers", 2) == "b"


def test_a_file_that_declares_ascii_is_read_as_utf_8():
    file = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=ASCII\\n"\n\nmsgid "Café"\nmsgstr ""\n'
    assert sources("po", file) == ["Café"]


def test_a_closely_related_language_is_another_language():
    file = 'msgid ""\nmsgstr "Language: da\\n"\n\nmsgid "Pier"\nmsgstr "Mole"\n'
    assert "has translations into 'da'" in refusal("po", file, target="nb")


def test_strings_on_one_line_are_joined():
    assert sources("po", 'msgid "Say \\"" "\\" \\"tide\\"" " now"\nmsgstr ""') == ['Say "" "tide" now']
