"""The OpenAPI document, at collection time, for tests that walk every route.

Run with a folder, it writes the documents from which the scripts' types are generated.
"""

import json
import sys
from pathlib import Path

from fastapi import FastAPI
from starlette.testclient import TestClient

from app.main import create_app
from app.portal.routes import router as portal_router
from app.settings import Settings

DOCUMENT = TestClient(create_app(Settings(database_url="sqlite:///never-opened"))).get("/openapi.json").json()
OPERATIONS = [
    (method.upper(), path, operation)
    for path, operations in DOCUMENT["paths"].items()
    for method, operation in operations.items()
]


def portal_document():
    """The portal's routes are no part of the API, so its scripts' types come from a document of their own."""
    portal = FastAPI()
    for route in portal_router.routes:
        if "POST" in route.methods:
            portal.post(route.path)(route.endpoint)
    return portal.openapi()


if __name__ == "__main__":
    (folder := Path(sys.argv[1])).mkdir(exist_ok=True)
    for name, document in (("api", DOCUMENT), ("portal", portal_document())):
        (folder / f"{name}.json").write_text(json.dumps(document))
