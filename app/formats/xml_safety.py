"""What every reader and writer of XML must see to: entities, broken files, and characters that XML cannot hold."""

import re
from pyexpat import ErrorString, ExpatError, XMLParserType

from app.errors import Invalid, quoted

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def refuse_entities(parser: XMLParserType) -> None:
    def refuse(name: str, *_: object) -> None:
        line = parser.CurrentLineNumber
        raise Invalid(f"line {line} has the entity {quoted(name)}; entities are not read, so write out its text")

    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse


def why_malformed(error: ExpatError) -> str:
    cause = f"{ErrorString(error.code)} at line {error.lineno}, column {error.offset + 1}"
    return f"the file is not well-formed XML: {cause}"


def xml_text(text: str) -> str:
    """Returns the text with the characters that XML 1.0 forbids replaced. Dropping them could join two words."""
    return _NOT_XML.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)
