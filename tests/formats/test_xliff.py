import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from translate.storage.xliff import xlifffile
from translate.storage.xliff2 import Xliff2File

from app.checks.constraints import INLINE_CODE, Constraints
from tests.formats.support import read, refusal, sources, texts, translate


def version_1(body, attributes=""):
    return f"""<?xml version='1.0' encoding='utf-8'?>
<!-- Made by hand. -->
<xliff version="1.2"
       xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:my='urn:mine'>
  <file original="a" datatype="plaintext" source-language="en" target-language="de"{attributes}>
    <body>{body}</body>
  </file>
</xliff>
"""


def version_2(body):
    return (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="de" '
        f'xmlns:slr="urn:oasis:names:tc:xliff:sizerestriction:2.0"><file id="f">{body}</file></xliff>'
    )


def unit_1(source, rest="", attributes=""):
    return f'<trans-unit id="1"{attributes}><source>{source}</source>{rest}</trans-unit>'


def unit_2(source, rest="", attributes=""):
    return f'<unit id="1"><segment{attributes}><source>{source}</source>{rest}</segment></unit>'


def target_of(file):
    """The first target's content, as it is written."""
    return file.partition("<target")[2].partition(">")[2].partition("</target>")[0]


BODY = """
      <group id="g">
        <trans-unit id="1" resname="pier.book" my:colour = 'grün'>
          <source xml:space="preserve">Book &amp; pay</source>
          <note from="developer">A verb</note>
          <context-group><context context-type="linenumber">7</context></context-group>
          <alt-trans><source>Book</source><target>Buch</target></alt-trans>
          <my:extra><source>Not ours</source></my:extra>
        </trans-unit>
        <trans-unit id="2" approved="yes"><source><![CDATA[<b>Tide</b>]]></source><target my:a="1" /></trans-unit>
      </group>
    """


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_all_but_the_targets_stays_as_it_was_written(line_end):
    file = version_1(BODY).replace("\n", line_end)
    book, tide = read("xliff", file).units
    assert (book[:4], tide.source) == (("Book & pay", "pier.book", "A verb", None), "<b>Tide</b>")
    assert translate("xliff", file, [None, None]) == file
    added = f'{line_end}          <target state="translated" xml:space="preserve">Buchen &amp; zahlen</target>'
    assert translate("xliff", file, ["Buchen & zahlen", "<b>Flut</b>"]) == file.replace(
        "pay</source>", f"pay</source>{added}"
    ).replace('<target my:a="1" />', '<target my:a="1" state="translated" >&lt;b&gt;Flut&lt;/b&gt;</target>')


@pytest.mark.parametrize(
    ("file", "store"),
    [
        (version_1(unit_1("Tide", attributes=' approved="yes"')), xlifffile),
        (version_2(unit_2("Tide", attributes=' state="initial" subState="my:new"')), Xliff2File),
    ],
    ids=["1.2", "2.0"],
)
@pytest.mark.parametrize("needs_review", [False, True])
def test_other_tools_and_dragoman_see_the_mark_for_review(file, store, needs_review):
    result = translate("xliff", file, ["Flut"], needs_review=needs_review)
    [theirs], [ours] = store.parsestring(result.encode()).units, read("xliff", result).units
    assert (theirs.target, theirs.isfuzzy()) == (ours.target, ours.is_fuzzy) == ("Flut", needs_review)
    assert "my:new" not in result


@pytest.mark.parametrize(
    ("state", "is_fuzzy"),
    [("final", False), ("translated", False), ("new", True), ("needs-translation", True), ("needs-review-l10n", True)],
)
def test_states(state, is_fuzzy):
    assert (
        read("xliff", version_1(unit_1("Tide", f'<target state="{state}">Flut</target>'))).units[0].is_fuzzy is is_fuzzy
    )


def test_what_is_not_to_be_translated_is_left_alone():
    units = unit_1("No", attributes=' translate="no"') + unit_1('<x id="1"/> ') + unit_1("")
    group = f'<group translate="no">{unit_1("Nor this")}{unit_1("Yes", attributes=" translate=" + repr("yes"))}</group>'
    assert sources("xliff", version_1(units + group)) == ["Yes"]
    segments = "<segment><source>One.</source></segment><ignorable><source>x</source></ignorable>"
    body = f'<unit id="1">{segments}<segment><source>Two.</source></segment></unit>'
    body += f'<unit id="2" translate="no">{segments}</unit>'
    assert sources("xliff", version_2(body)) == ["One.", "Two."]


@pytest.mark.parametrize(
    ("file", "coded", "translation", "written"),
    [
        (
            version_1(unit_1('<g id="1" ctype="bold">Ask</g> <x id="2" equiv-text="{{name}}"/>')),
            "<1>Ask</1> <2/>",
            "<2/> <1>fragen</1>",
            '<x id="2" equiv-text="{{name}}"/> <g id="1" ctype="bold">fragen</g>',
        ),
        (
            version_1(unit_1('<bpt id="1">&lt;b></bpt>Ask<ept id="1">&lt;/b></ept><ph id="2">&lt;br/></ph>')),
            "<1>Ask</1><2/>",
            "<1>Frag</1><2/>",
            '<bpt id="1">&lt;b></bpt>Frag<ept id="1">&lt;/b></ept><ph id="2">&lt;br/></ph>',
        ),
        (
            version_2(unit_2('<sc id="1"/>Ask <mrk id="m" translate="no">Acme</mrk><ec startRef="1"/><sc id="2"/>')),
            "<1>Ask <2/></1><3/>",
            "<1><2/> fragen</1><3/>",
            '<sc id="1"/><mrk id="m" translate="no">Acme</mrk> fragen<ec startRef="1"/><sc id="2"/>',
        ),
        (
            version_2(unit_2('Type &lt;1&gt; <pc id="1">here</pc>')),
            "Type <1> <2>here</2>",
            "<2>Hier</2> <1> <7/> tippen",
            '<pc id="1">Hier</pc> &lt;1&gt; &lt;7/&gt; tippen',
        ),
        (
            version_1(unit_1("Ask.", '<seg-source><g id="5"><mrk mtype="seg" mid="1">Ask.</mrk></g></seg-source>')),
            "<1><2>Ask.</2></1>",
            "<1><2>Frag.</2></1>",
            '<g id="5"><mrk mtype="seg" mid="1">Frag.</mrk></g>',
        ),
        (
            version_1(unit_1("Ask.", '<seg-source><mrk mtype="seg" mid="1">Ask.</mrk> </seg-source>')),
            "Ask.",
            "Frag.",
            '<mrk mtype="seg" mid="1">Frag.</mrk> ',
        ),
    ],
    ids=range(6),
)
def test_inline_codes_are_placeholders_and_return_as_they_were(file, coded, translation, written):
    assert sources("xliff", file) == [coded]
    result = translate("xliff", file, [translation])
    [unit] = read("xliff", result).units
    assert (target_of(result), unit.target, unit.is_fuzzy) == (written, translation, False)


def test_the_note_says_what_a_code_stands_for():
    file = version_1(unit_1('<g id="1" ctype="bold">Ask</g> <x id="2" equiv-text="{{name}}"/>', "<note>Polite</note>"))
    assert read("xliff", file).units[0].note == "Polite\n<1> = bold\n<2/> = {{name}}"


@given(st.lists(texts | st.sampled_from(["<1>", "</1>", "<2>", "</2>", "<3/>"]), min_size=1, max_size=8).map("".join))
def test_any_translation_gives_a_well_formed_file_with_its_text(translation):
    source = '<pc id="1">Ask <pc id="2">now</pc></pc><ph id="3"/>'
    result = translate("xliff", version_2(unit_2(source)), [translation])
    target = etree.fromstring(result.encode()).find(".//{*}target")
    assert "".join(target.itertext()) == INLINE_CODE.sub("", translation)
    ids = [each.get("id") for each in target.iterdescendants()]
    assert len(ids) == len(set(ids))
    assert len(ids) == 3 or "needs-review" in result


@given(st.lists(texts, min_size=2, max_size=2))
def test_any_translations_come_back(translations):
    for file in (version_1(BODY), version_2(unit_2("A", "<target>Old</target>") + unit_2("B"))):
        result = translate("xliff", file, translations)
        found = etree.fromstring(result.encode()).xpath("//*[local-name() = 'target'][local-name(..) != 'alt-trans']")
        assert [each.text for each in found] == [unit.target for unit in read("xliff", result).units] == translations


def test_characters_that_xml_forbids_are_replaced():
    assert target_of(translate("xliff", version_1(unit_1("A")), ["a\x0cb\x01c\r"])) == "a b\ufffdc&#13;"


@pytest.mark.parametrize(
    ("file", "constraints"),
    [
        (version_1(unit_1("A", attributes=' maxwidth="12" size-unit="char" maxbytes="20"')), Constraints(12, 20)),
        (version_1(f'<group maxwidth="9">{unit_1("A")}</group>'), Constraints(9)),
        (version_1(unit_1("A", attributes=' maxwidth="120" size-unit="pixel"')), Constraints()),
        (version_2(unit_2("A").replace('id="1"', 'id="1" slr:sizeRestriction="5,30"')), Constraints(30)),
    ],
    ids=range(4),
)
def test_length_limits(file, constraints):
    assert read("xliff", file).units[0].constraints == constraints


def test_the_target_language_is_named_once_there_is_a_target():
    file = version_2(unit_2("Tide")).replace(' trgLang="de"', "")
    assert translate("xliff", file, [None]) == file
    assert etree.fromstring(translate("xliff", file, ["Flut"])).get("trgLang") == "de"


def test_other_languages_than_the_projects_get_a_notice():
    assert read("xliff", version_1(unit_1("Tide", "<target>Flut</target>")), source="fr", target="ja").notices == [
        "the file names 'en' as its source language, which is not the project's",
        "the file has translations into 'de', which is not the project's language",
    ]
    assert read("xliff", version_1(unit_1("Tide")), source="en-GB", target="ja").notices == []


def test_a_prefix_is_kept():
    file = version_1(unit_1("Tide")).replace("<", "<x:").replace("<x:/", "</x:").replace("<x:?", "<?")
    file = file.replace("<x:!", "<!").replace("xmlns=", "xmlns:x=")
    assert '<x:target state="translated">Flut</x:target>' in translate("xliff", file, ["Flut"])


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16"])
def test_a_declared_encoding_is_read_and_becomes_utf_8(encoding):
    saved = version_1(unit_1("Café")).replace("utf-8", encoding).encode(encoding)
    [unit] = xlifffile.parsestring(translate("xliff", saved, ["喫茶店"]).encode()).units
    assert (unit.source, unit.target) == ("Café", "喫茶店")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ('<!DOCTYPE xliff [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><xliff>&b;</xliff>', "has the entity 'a'"),
        ('<!DOCTYPE xliff [<!ENTITY a SYSTEM "a.txt">]><xliff>&a;</xliff>', "has the entity 'a'"),
        ('<!DOCTYPE xliff SYSTEM "xliff.dtd"><xliff>&nbsp;</xliff>', "has the entity 'nbsp'"),
        ("<xliff>" + "<group>" * 100_000, "nested deeper than the limit of 100 levels"),
        ("<xliff>" + "<a/>" * 2_000_001, "limit of 2,000,000 XML elements"),
        (version_1(unit_1("Fish & chips")), "not well-formed (invalid token) at line 6"),
        (version_1('<trans-unit id="1"/>'), "line 6: this `trans-unit` has no `source`"),
        ("<tmx/>", "its root element is 'tmx'"),
    ],
    ids=range(8),
)
def test_refusals(file, cause):
    assert cause in refusal("xliff", file)


def test_very_many_nested_starts_and_ends_are_read():
    starts, ends = ([f'<{name} id="{n}"/>' for n in range(600)] for name in ("bx", "ex"))
    [unit] = read("xliff", version_1(unit_1("".join([*starts, "Ask", *reversed(ends)])))).units
    assert len(INLINE_CODE.findall(unit.source)) == 1200


def test_a_targets_codes_are_matched_by_id_and_in_order():
    source = '<g id="1" ctype="bold">Tide</g><x id="BR" equiv-text="br"/>Pier<x id="BR" equiv-text="br"/>'
    target = '<target><x id="BR"/>Kai<x id="BR"/><g id="1">Flut</g><x id="9"/></target>'
    assert read("xliff", version_1(unit_1(source, target))).units[0].target == "<2/>Kai<3/><1>Flut</1>"


def test_an_empty_segment_inside_a_span_makes_the_target_unfinished():
    segments = '<g id="1"><mrk mtype="seg" mid="1">{}</mrk> <mrk mtype="seg" mid="2">{}</mrk></g>'
    rest = f"<seg-source>{segments.format('A.', 'B.')}</seg-source><target>{segments.format('C.', '')}</target>"
    assert read("xliff", version_1(unit_1("A. B.", rest))).units[0].is_fuzzy


def test_gettexts_header_is_left_alone_and_its_plural_forms_are_told_apart():
    header = unit_1("Language: de", attributes=' restype="x-gettext-domain-header"')
    forms = "".join(f'<trans-unit id="2[{form}]"><source>%n piers</source></trans-unit>' for form in range(2))
    units = read("xliff", version_1(f'{header}<group restype="x-gettext-plurals">{forms}</group>')).units
    assert [unit.context for unit in units] == ["Plural form 0", "Plural form 1"]


def test_text_between_two_markers_can_be_protected():
    file = version_2(unit_2('Ask <sm id="m" translate="no"/>Acme<em startRef="m"/>'))
    assert sources("xliff", file) == ["Ask <1/>"]
    assert (
        target_of(translate("xliff", file, ["<1/> fragen"]))
        == '<sm id="m" translate="no"/>Acme<em startRef="m"/> fragen'
    )
