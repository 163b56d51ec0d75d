from fastapi import APIRouter
from fastapi.responses import HTMLResponse, RedirectResponse

from app.runtime.web.pages import Templates, page_router

router, root_router = page_router(), APIRouter(include_in_schema=False)
routers = [router, root_router]

# A key is typed here, so no other site may frame it.
_templates = Templates("app.console", frameable=False)


@router.get("/report")
def console_page() -> HTMLResponse:
    return _templates.render("console.html")


@root_router.get("/")
def lead_to_console() -> RedirectResponse:
    # Relative, so that it holds under a proxy's prefix.
    return RedirectResponse("pages/report")
