from app.pages.routes import documents, links, work
from app.pages.routes.documents import STATIC_PATH, Assets

__all__ = ["STATIC_PATH", "Assets", "routers"]

routers = [links.router, documents.router, work.router]
