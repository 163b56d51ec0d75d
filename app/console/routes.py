from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from app.runtime.web.access import settings_of
from app.runtime.web.pages import Templates, page_router

router, root_router = page_router(), APIRouter(include_in_schema=False)
routers = [router, root_router]

# A key is typed here, so no other site may frame it.
_templates = Templates("app.console", frameable=False)


@router.get("/report")
def console_page(request: Request) -> HTMLResponse:
    return _templates.render("console.html", public_address=settings_of(request).public_address or "")


@root_router.get("/")
def lead_to_console(request: Request) -> RedirectResponse:
    # Without a known prefix it is relative, and so holds under any.
    prefix = request.scope.get("root_path")
    return RedirectResponse(f"{prefix}/pages/report" if prefix else "pages/report")
