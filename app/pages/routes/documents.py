"""The three pages and their assets. They hold nobody's data: their scripts fetch that, and write it as text."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.types import Scope

from app.runtime.fields import MAX_TEXT_LENGTH
from app.runtime.web.routing import Route

STATIC_PATH = "/pages/static"

# Under the last two, a browser refuses to parse any string as HTML, whatever a script may try.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)
# `no-cache` has the browser ask whether a file has changed, so that an upgrade cannot mix old scripts with new.
_HEADERS = {"Cache-Control": "no-cache", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}

_templates = Environment(loader=PackageLoader("app.pages"), autoescape=True, undefined=StrictUndefined)

router = APIRouter(prefix="/pages", route_class=Route, include_in_schema=False)


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(packages=[("app.pages", "static")])

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


@router.get("/translator")
def translator_page() -> HTMLResponse:
    return _render("translator.html", _POLICY)


@router.get("/grader")
def grader_page() -> HTMLResponse:
    return _render("grader.html", _POLICY)


@router.get("/report")
def report_page() -> HTMLResponse:
    """A key is typed here, so no other site may frame it. The other two are often shown in a platform's frame."""
    return _render("report.html", f"{_POLICY}; frame-ancestors 'none'")


def _render(template: str, policy: str) -> HTMLResponse:
    html = _templates.get_template(template).render(max_text_length=MAX_TEXT_LENGTH)
    return HTMLResponse(html, headers=_HEADERS | {"Content-Security-Policy": policy})
