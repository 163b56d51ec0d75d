"""The OpenAPI document, at collection time, for tests that walk every route. Run it to print the document."""

import json

from starlette.testclient import TestClient

from app.main import create_app
from app.settings import Settings

DOCUMENT = TestClient(create_app(Settings(database_url="sqlite:///never-opened"))).get("/openapi.json").json()
OPERATIONS = [
    (method.upper(), path, operation)
    for path, operations in DOCUMENT["paths"].items()
    for method, operation in operations.items()
]

if __name__ == "__main__":
    print(json.dumps(DOCUMENT))
