from fastapi.responses import HTMLResponse

from app.runtime.web.pages import Templates, page_router

router = page_router()

# A key is typed here, so no other site may frame it.
_templates = Templates("app.console", frameable=False)


@router.get("/report")
def report_page() -> HTMLResponse:
    return _templates.render("report.html")
