from markdown_it import MarkdownIt

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read_tables(text):
    """Each table as a list of rows by heading. Bold text comes back in <b>, and any other markup by its type."""
    tables, row = [], None
    for token in PARSER.parse(text):
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open":
            tables[-1].append(row := [])
        elif token.type == "table_close":
            row = None
        elif token.type == "inline" and row is not None:
            row.append("".join(map(_shown, token.children)))
    return [[dict(zip(headings, cells, strict=True)) for cells in rows] for headings, *rows in tables]


def _shown(token):
    return {"text": token.content, "strong_open": "<b>", "strong_close": "</b>"}.get(token.type, token.type)
