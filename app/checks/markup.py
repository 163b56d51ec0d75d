"""Takes a text apart into its prose and what must survive translation: addresses, tags and placeholders.

Every pattern here takes time linear in the length of the text.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from translate.filters.decoration import getemails, geturls

from app.text.words import Word

_MAX_EMAIL_LENGTH = 254
_EMAIL_CANDIDATE = re.compile(r"(?<![\w.+-])[\w.+-]++@[\w.-]++", re.ASCII)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")

_TAG = re.compile(r"<(/?)([A-Za-z][\w:.-]*+|\d++)((?:\s[^<>]*+)?|/)>", re.ASCII)
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]++)\s*+=\s*+("[^"]*+"|'[^']*+'|[^\s"']++)""")
_QUOTES = "\"'"
_TRANSLATED_ATTRIBUTES = frozenset({"alt", "aria-label", "label", "placeholder", "title", "value"})
_VOID_ELEMENTS = frozenset({"br", "hr", "img", "input", "wbr"})
_COMMON_ELEMENTS = _VOID_ELEMENTS | {
    *("a", "b", "code", "div", "em", "h1", "h2", "h3", "h4", "h5", "h6", "i", "li", "ol", "p", "span", "strong"),
    *("sub", "sup", "td", "th", "tr", "u", "ul"),
}

# Without the space flag: "20% off" is prose.
_PRINTF = re.compile(
    r"%%|(?:%\((?P<name>[\w.-]++)\)|%(?:(?P<position>[1-9]\d?)\$)?)"
    r"[-+#']*+(?:\d++|\*)?(?P<type>(?:\.(?:\d++|\*))?(?:hh?|ll?|[zjtL])?[diouxXeEfFgGcsrp@])"
    r"|%(?P<qt>[1-9])(?![\d$]|[.,]\d)"
)
_PER_CENT_WITH_ENDING = re.compile(r"(?:(?<=\d)|(?<=\d\s))%[-']?[a-gi-km-y]['’]?[a-zà-ž]|(?<=\d)%[-']")
"""As in the German "20 %ig" and the Hungarian "20%-os", but not "2 %ld"."""
_BRACE_FIELD = re.compile(
    r"\{\{\s*+(?P<double>[\w.$#/-]++)\s*+(?:[|,][^{}]*+)?\}\}|[$%]?\{\s*+(?P<name>[\w.$\[\]-]*+)\s*+"
    r"(?P<spec>[!:][^{}]*+|,\s*+(?:(?:number|date|time|spellout|ordinal|duration)\b[^{}]*+|-?\d++(?::[^{}]*+)?))?\}"
)
_ICU_OPENING = re.compile(r"\{\s*+(\w++)\s*+,\s*+(\w++)\s*+,(?:\s*+offset:\s*+\d++)?(?=\s*+=?\w++\s*+\{)")
_ICU_BRANCH = re.compile(r"\s*+(=?\w++)\s*+\{")
_BRACE = re.compile(r"[$%]?\{|\}")
_PLURAL_TYPES = ("plural", "selectordinal")
_PLURAL_BRANCH = re.compile(r"zero|one|two|few|many|other|=\d+")


class Code(NamedTuple):
    """A placeholder or a tag. Two are the same if their `identity` is, however they are `written`."""

    identity: tuple[str, ...]
    written: str


@dataclass
class Markup:
    """The parts of one text."""

    prose: str
    addresses: list[str] = field(default_factory=list)
    tags: list[Code] = field(default_factory=list)
    placeholders: list[Code] = field(default_factory=list)
    shown_counts: set[str] = field(default_factory=set)
    """The ICU plurals that show their number, as `#` or by its name. Those are not among the `placeholders`."""
    has_lone_percent: bool = False
    tags_nest: bool = True
    braces_pair: bool = True


def parse_markup(text: str, *, percent_first: bool = False) -> Markup:
    """Returns the text's parts. With `percent_first`, "%5" may be five per cent as well as a placeholder of Qt's."""
    markup = Markup(text)
    if "<" in text:
        _take_tags(markup)
    if "{" in text or "}" in text:
        _take_braces(markup)
    _take_addresses(markup)
    if "%" in text:
        _take_printf(markup, percent_first)
    return markup


def mask_codes(text: str) -> str:
    """Returns the text with U+FFFC for each character of its addresses, tags and placeholders, so that offsets stay."""
    markup = parse_markup(text)
    codes = {*markup.addresses, *(code.written for code in (*markup.tags, *markup.placeholders))}
    codes.update(opening[0] for opening in _ICU_OPENING.finditer(text))
    codes.update(f"{{{name}}}" for name in markup.shown_counts)
    for code in sorted(codes, key=len, reverse=True):
        text = text.replace(code, "\ufffc" * len(code))
    return text


def find_codes(text: str) -> list[Word]:
    """Returns each tag and simple placeholder of the text, with its offsets."""
    markup = parse_markup(text)
    codes = sorted({code.written for code in (*markup.tags, *markup.placeholders)}, key=len, reverse=True)
    found = re.finditer("|".join(map(re.escape, codes)), text) if codes else ()
    return [Word(each[0], *each.span()) for each in found]


def _take_tags(markup: Markup) -> None:
    closed = {name.lower() for slash, name, _ in _TAG.findall(markup.prose) if slash}
    unclosed: list[str] = []

    def take(match: re.Match[str]) -> str:
        slash, name, rest = match.groups()
        lower, attributes, empty = name.lower(), _ATTRIBUTE.findall(rest), rest.endswith("/")
        is_known = lower in (_VOID_ELEMENTS if rest.strip() else _COMMON_ELEMENTS)
        if not (lower in closed or is_known or attributes or empty):
            return match[0]  # Such as "<a name>", which is to be translated.
        if slash:
            markup.tags_nest &= unclosed[-1:] == [lower]
            del unclosed[-1:]
        elif not (empty or lower in _VOID_ELEMENTS):
            unclosed.append(lower)
        fixed = sorted(
            key if key in _TRANSLATED_ATTRIBUTES else f"{key}={value.strip(_QUOTES)}" for key, value in attributes
        )
        markup.tags.append(Code((slash, lower if lower in _COMMON_ELEMENTS else name, *fixed), match[0]))
        return " ".join(["", *(value for key, value in attributes if key in _TRANSLATED_ATTRIBUTES), ""])

    markup.prose = _TAG.sub(take, markup.prose)


@dataclass
class _Choice:
    """An ICU plural or select whose closing brace is still to come."""

    name: str
    kind: str
    branches: list[str] = field(default_factory=list)

    def as_code(self) -> Code:
        # Each language has its own plural categories, but all need `other`, and none may be translated.
        is_plural = self.kind in _PLURAL_TYPES
        fixed = sorted(
            each for each in self.branches if each == "other" or not (is_plural and _PLURAL_BRANCH.fullmatch(each))
        )
        branches = " ".join(f"{each} {{…}}" for each in fixed)
        return Code(("choice", self.name, self.kind, *fixed), f"{{{self.name}, {self.kind}, {branches}}}")


def _take_braces(markup: Markup) -> None:
    """Takes Python's, Mustache's and ICU MessageFormat's fields. The branches of a plural or select stay as prose."""
    text, position, prose = markup.prose, 0, []
    # None stands for a branch, or for a brace that is only punctuation.
    opened: list[_Choice | None] = []
    plurals: list[str] = []
    while True:
        if opened and (choice := opened[-1]) and (branch := _ICU_BRANCH.match(text, position)):
            choice.branches.append(branch[1])
            opened.append(None)
            position = branch.end()
        if not (brace := _BRACE.search(text, position)):
            break
        prose.append(text[position : brace.start()])
        if plurals and "#" in prose[-1]:
            markup.shown_counts.add(plurals[-1])
        position = brace.end()
        if brace[0] == "}":
            markup.braces_pair &= bool(opened)
            if opened and (choice := opened.pop()):
                markup.placeholders.append(choice.as_code())
                if choice.kind in _PLURAL_TYPES:
                    plurals.pop()
        elif simple := _BRACE_FIELD.match(text, brace.start()):
            if plurals and simple["name"] == plurals[-1]:
                markup.shown_counts.add(plurals[-1])
            else:
                markup.placeholders.append(Code(_field_identity(simple), simple[0]))
            position = simple.end()
        elif opening := _ICU_OPENING.match(text, brace.start()):
            opened.append(_Choice(opening[1], opening[2]))
            if opening[2] in _PLURAL_TYPES:
                plurals.append(opening[1])
            position = opening.end()
        else:
            opened.append(None)
    markup.braces_pair &= not opened
    markup.prose = " ".join([*prose, text[position:]])
    _number_anonymous_fields(markup.placeholders)


def _field_identity(match: re.Match[str]) -> tuple[str, ...]:
    if match["double"]:
        return "{{", match["double"]
    # ICU's style, as in {day, date, long}, is the translator's to choose.
    spec = ",".join((match["spec"] or "").replace(" ", "").split(",")[:2])
    # Python takes "{ name }" for another field than "{name}".
    sign, _, inside = match[0].partition("{")
    return sign + ("{ " if inside[0] == " " else "{"), match["name"], spec


def _number_anonymous_fields(codes: list[Code]) -> None:
    """Makes "{} of {}" the same as "{0} of {1}", which a translator needs in order to swap them."""
    anonymous = [place for place, code in enumerate(codes) if code.identity[:2] == ("{", "")]
    for number, place in enumerate(anonymous):
        codes[place] = codes[place]._replace(identity=("{", str(number), *codes[place].identity[2:]))


def _take_addresses(markup: Markup) -> None:
    text = markup.prose
    # Unspaced scripts run on after an address, and translate-toolkit would take their letters as part of it.
    urls = geturls(_NOT_ASCII.sub(" ", text)) if ":" in text or "www." in text else []
    # Its pattern for an e-mail address is quadratic, so it gets only what could be one.
    candidates = _EMAIL_CANDIDATE.findall(text) if "@" in text else []
    emails = [email for each in candidates if len(each) <= _MAX_EMAIL_LENGTH for email in getemails(each)]
    markup.addresses = [address.rstrip(".,:;?)") for address in (*urls, *emails)]
    for addresses in (markup.addresses[: len(urls)], markup.addresses[len(urls) :]):
        markup.prose = _without(markup.prose, addresses)


def _without(text: str, parts: list[str]) -> str:
    """Returns the text with a space for each of these parts, which occur in it in this order."""
    kept, position = [], 0
    for part in parts:
        if (start := text.find(part, position)) >= 0:
            kept.append(text[position:start])
            position = start + len(part)
    return " ".join([*kept, text[position:]])


def _take_printf(markup: Markup, percent_first: bool) -> None:
    unnumbered = 0

    def take(match: re.Match[str]) -> str:
        nonlocal unnumbered
        if match[0] == "%%" or _PER_CENT_WITH_ENDING.match(match.string, match.start()):
            return match[0]
        if match["qt"]:
            identity = "qt", match["qt"], ""
        else:
            # An unnumbered one is known by its place, so that "%s: %d" may become "%2$d: %1$s" but not "%d: %s".
            unnumbered += not (match["name"] or match["position"])
            identity = "%", match["name"] or match["position"] or str(unnumbered), match["type"]
        markup.placeholders.append(Code(identity, match[0]))
        return match[0] if match["qt"] and percent_first else " "

    markup.prose = _PRINTF.sub(take, markup.prose)
    markup.has_lone_percent = "%" in markup.prose.replace("%%", "")
