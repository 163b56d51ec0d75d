import pytest

from app.files.reading.language_names import LanguageNames
from app.glossary import schemas
from tests.files.support import cells, entry, exported, imported, martif, refused, stored, workbook

KAI = [("quay", "Kai", None)]
TBX_2008 = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">
<martif type="TBX-Basic" xml:lang="en"><martifHeader/><text><body>
<termEntry id="c1">
  <descrip type="subjectField">Shipping</descrip>
  <transacGrp><transac type="transactionType">origination</transac><note>Imported</note></transacGrp>
  <langSet xml:lang="fr"><descrip type="definition">Un bord.</descrip><tig><term>quai</term></tig></langSet>
  <langSet xml:lang="EN-us">
    <descripGrp><descrip type="definition">Where ships
      are <hi>moored</hi>.</descrip><admin type="source">Us</admin></descripGrp>
    <tig><term>quay</term></tig>
    <tig><term>wharf</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig>
  </langSet>
  <langSet xml:lang="de-DE">
    <tig><term>Anleger</term><note>Only in the north.</note></tig>
    <ntig><termGrp><term>Kaje</term>
      <termNoteGrp><termNote type="normativeAuthorization">supersededTerm</termNote></termNoteGrp></termGrp></ntig>
    <tig><term>Kai</term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote></tig>
  </langSet>
</termEntry>
<termEntry id="c2"><langSet xml:lang="en"><tig><term>buoy</term></tig></langSet></termEntry>
</body></text></martif>"""
TBX_3 = """<tbx type="TBX-Basic" style="dct" xml:lang="en" xmlns="urn:iso:std:iso:30042:ed-2"
  xmlns:min="http://www.tbxinfo.net/ns/min" xmlns:basic="http://www.tbxinfo.net/ns/basic"><text><body>
<conceptEntry id="c1"><basic:definition>A boat &amp; its route.</basic:definition>
  <langSec xml:lang="en"><termSec><term>ferry</term></termSec></langSec>
  <langSec xml:lang="de"><termSec><term>Fähre</term></termSec>
    <termSec><term>Trajekt</term><min:administrativeStatus>deprecatedTerm-admn-sts</min:administrativeStatus></termSec>
  </langSec>
</conceptEntry></body></text></tbx>"""


def terms(project):
    return stored(project, "glossary", "source", "target", "note")


@pytest.mark.parametrize(
    ("languages", "heading", "field"),
    [
        *(("en de", each, "source") for each in ("EN", "en_US", "eng", "English (UK)", "Englisch", "Source (en-GB)")),
        *(("en de", each, "target") for each in ("Deutsch", "ger", "German (Austria)", "German (de-AT)", "Term [de]")),
        *(("en de", each, None) for each in ("fr", "English definition", "de_note", "Description [de]", "ID", "")),
        ("en-US en-GB", "British English", "target"),
        ("en-US en-GB", "English (United States)", "source"),
        ("en zh-TW", "Chinese (Traditional)", "target"),
        ("en zh-TW", "zh-CN", None),
        ("en zh-TW", "中文", "target"),
        ("en nb", "Norwegian", "target"),
        ("en qaa", "qaa", "target"),
        *(("en de", each, "target") for each in ("deu_Latn", "de_DE.UTF-8", "de_AT@euro", "Target (deu_Latn)")),
        ("en de", "de_def", None),
        ("en ko-KR", "kor_Hang", "target"),
        *(("en ar", each, "target") for each in ("arb_Arab", "arb")),
        ("en ar", "arz_Arab", None),
        ("en cmn-Hans", "Chinese", "target"),
        ("en zh-TW", "cmn_Hans", None),
    ],
)
def test_a_heading_names_a_language(languages, heading, field):
    match = LanguageNames(*languages.split()).of_heading(heading)
    assert (match and match.field) == field


def test_of_a_sheet_of_many_languages_the_closest_are_read(api):
    project = api.new_project("en", "de-AT")
    rows = [["Terms"], ["de-DE", "German (Austria)", "fr", "English", "Definition"]]
    rows += [
        ["Januar", "Jänner", "janvier", "January", "A month"],
        ["Kai", None, "quai", "quay"],
        ["", "A\nB", "", "a"],
    ]
    reply = imported(project, "glossary", workbook(rows), format="xlsx")
    assert terms(project) == [("January", "Jänner", "A month"), ("a", "A B", None)]
    assert reply["ignored_columns"] == ["fr", "de-DE"]
    assert "'German (Austria)' was read as `target`" in reply["notices"][0]
    assert reply["notices"][-1].endswith("passed over: 1; the first is row 4")


def test_rename_overrules_a_heading(project):
    imported(project, "glossary", "en,de,Mine,Comment\nquay,Ufer,Kai,private\n", rename=["Mine:target", "Comment:"])
    assert terms(project) == KAI


@pytest.mark.parametrize("format_", ["csv", "xlsx", "jsonl"])
def test_an_export_reads_back(project, api, format_):
    items = [{"source": "=SUM", "target": "007", "note": " a\nb "}, {"source": "target", "target": "'Ziel"}]
    project.call("PUT", "/glossary", {"items": items})
    imported(copy := api.new_project(), "glossary", exported(project, "glossary", format_), format=format_)
    assert terms(copy) == [("=SUM", "007", " a\nb "), ("target", "'Ziel", None)]


def test_a_dry_run_and_a_refused_file_change_nothing(project):
    imported(project, "glossary", "source;target\nquay;Kai\n")
    reply = imported(project, "glossary", "source,target\na,b\nc,d\n", dry_run=True)
    assert (reply["terms"], reply["replaced"]) == (2, 1)
    assert cells(refused(project, "glossary", f"en,de\na,b\n?,c\nd,{'e' * 201}\n")) == [(3, "en"), (4, "de")]
    assert "no row has both" in refused(project, "glossary", "en,de\nbuoy,\n")["detail"]
    assert "no column `target`" in refused(project, "glossary", "en,fr\nquay,quai\n")["detail"]
    assert "is `target` already" in refused(project, "glossary", "en,de-AT,de-CH\na,b,c\n")["detail"]
    assert terms(project) == KAI


def test_tbx_gives_each_source_term_its_allowed_targets_the_preferred_first(project):
    reply = imported(project, "glossary", TBX_2008, format="tbx")
    note = "Where ships are moored."
    targets = [("Kai", note), ("Anleger", f"{note}\nOnly in the north.")]
    assert terms(project) == [(source, *target) for source in ("quay", "wharf") for target in targets]
    assert [notice.rpartition(": ")[2] for notice in reply["notices"]] == ["1", "1"]


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (TBX_3.encode(), {}),
        (TBX_3.encode("utf-16"), {}),
        (f'<?xml version="1.0" encoding="windows-1252"?>{TBX_3}'.encode("cp1252"), {}),
        (f'<?xml version="1.0" encoding="UTF-8"?>{TBX_3}'.encode("cp1252"), {"encoding": "latin1"}),
    ],
    ids=["utf-8", "utf-16", "declared", "named"],
)
def test_tbx_3_is_known_by_its_media_type(project, content, options):
    project.call("POST", "/imports/glossary", content=content, params=options, headers={"Content-Type": "text/xml"})
    assert terms(project) == [("ferry", "Fähre", "A boat & its route.")]


def test_each_entry_gives_its_closest_variety(api):
    project = api.new_project("en", "pt-PT")
    entries = entry(en=["bus"], pt_BR=["ônibus"], pt_PT=["autocarro"]), entry(en=["quay"], pt_BR=["cais"])
    imported(project, "glossary", martif(*entries), format="tbx")
    assert terms(project) == [("bus", "autocarro", None), ("quay", "cais", None)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("source,target", "not well-formed XML"),
        (martif(entry(en=["R&D"], de=["F"])), "at line 2"),
        ("<tmx/>", "its root element is 'tmx'"),
        (martif(entry(en=["quay"], fr=["quai"])), "the file's languages are: 'en', 'fr'"),
        (martif(entry(en=["a"], de=["b"]), entry(en=["?"], de=["b"])), "row 3, column 'source'"),
        (martif(entry(en=["&a;"], de=["b"]), prolog='<!DOCTYPE martif [<!ENTITY a "b">]>'), "the entity 'a'"),
        (martif(entry(en=["a&nbsp;"], de=["b"]), prolog='<!DOCTYPE martif SYSTEM "a.dtd">'), "the entity 'nbsp'"),
        (martif(prolog='<?xml version="1.0" encoding="Shift_JIS"?>'), "name the file's encoding"),
    ],
    ids=range(8),
)
def test_bad_tbx_is_refused_with_its_cause(project, content, cause):
    assert cause in refused(project, "glossary", content, format="tbx")["detail"]


def test_synonyms_and_rows_count_towards_the_limit(project, monkeypatch):
    monkeypatch.setattr(schemas, "MAX_TERMS", 8)
    content = martif(entry(en=list("abc"), de=list("xyz")))
    assert "8 terms" in refused(project, "glossary", content, 413, format="tbx")["detail"]
    assert "8 terms" in refused(project, "glossary", "en,de\n" + "a,b\n" * 9, 413)["detail"]


def test_tbx_is_no_format_of_a_collection(project):
    assert "`glossary`" in refused(project, "sentences", TBX_3, format="tbx")["detail"]
