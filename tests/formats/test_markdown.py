import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from tests.formats.support import read, refusal, sources, texts, translate

FILE = """---
title: Harbour
---
# Harbour rules {#rules}

The **ferry** leaves at noon. `dock --now` brings it
in, says the [guide](<a b.md> "The guide").

> [!NOTE]
> 1. Dogs travel free[^1]

```sh
echo Not this.
```

| Pier | Use |
|---|:-:|
| \\| North | `a\\|b` or ![a map][map] |

[map]: map.png
"""
SOURCES = [
    "Harbour rules <1/>",
    "The <1>ferry</1> leaves at noon.",
    "<1/> brings it in, says the <2>guide</2>.",
    "Dogs travel free<1/>",
    "Pier",
    "Use",
    "| North",
    "<1/> or <2>a map</2>",
]


def rendered(markdown):
    return MarkdownIt().enable(["table", "strikethrough"]).render(markdown)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_sentences_have_inline_codes_and_untranslated_blocks_stay(line_end):
    file = FILE.replace("\n", line_end)
    assert sources("markdown", file) == SOURCES
    assert read("markdown", file).units[2].note == "<1/> = dock --now\n<2> = a link to a b.md"
    assert translate("markdown", file, [None] * 8) == file
    assert translate("markdown", file, SOURCES) == file.replace(f"it{line_end}in", "it in")


def test_codes_go_where_the_translation_has_them():
    result = translate(
        "markdown", FILE, [None, "Mittags <1>fährt sie </1>ab.", "Sieh!<2>Dort</2> steht <1/>.", *[None] * 5]
    )
    assert 'Mittags **fährt sie** ab. Sieh\\![Dort](<a b.md> "The guide") steht `dock --now`.\n' in result


def test_sentences_that_share_an_emphasis_stay_together():
    assert sources("markdown", "*Stop. Look.* Then cross.  \nSlowly") == ["<1>Stop. Look.</1>", "Then cross.", "Slowly"]


@given(st.lists(texts, min_size=4, max_size=4))
def test_any_translations_stay_text(translations):
    file = "# One\n\nTwo\n\n- Three\n\n| Four |\n|---|\n"
    page = html.fromstring(rendered(translate("markdown", file, translations)))
    assert [each.tag for each in page.iterdescendants()] == ["h1", "p", "ul", "li", "table", "thead", "tr", "th"]
    found = [each.text or "" for each in page.xpath("//h1 | //p | //li | //th")]
    assert [text.split() for text in found] == [text.split() for text in translations]


@pytest.mark.parametrize("file", ["> " * 200 + "Deep", "*a **b " * 200 + "c" + "** d*" * 200], ids=["blocks", "inline"])
def test_deep_nesting_is_refused(file):
    assert "nested deeper" in refusal("markdown", file)


@pytest.mark.parametrize(
    ("file", "units"),
    [
        ("> [!NOTE]\n> Mind the gap.\n", ["Mind the gap."]),
        ("Tide[^1]\n\n[^1]: Ibid.\n[^2]: High water.\n[^3]: Low water.\n", ["Tide<1/>", "High water.", "Low water."]),
        ("::: tip\nBook early.\n:::\n", ["Book early."]),
        ("!!! note\n    Book early.\n", ["Book early."]),
        ("$$\nh_{t} = a \\\\ b\n$$\n", []),
        ("Quay\n: A landing place\n", ["Quay", "A landing place"]),
        ("See https://example.org/~pier/a_?b=1.\n", ["See <1/>."]),
    ],
)
def test_what_site_generators_add_keeps_its_lines_and_spelling(file, units):
    assert sources("markdown", file) == units
    assert translate("markdown", file, units) == file


def test_an_emphasis_holds_between_a_letter_and_punctuation():
    result = translate("markdown", "**Note:** the *ferry*", ["<1>注意：</1>この<2>「船」</2>です"])
    assert rendered(result) == "<p><strong>注意：</strong>この<em>「船」</em>です</p>\n"
