"""Completes FastAPI's OpenAPI document with the errors and path examples that routes share."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from app.errors import (
    Conflict,
    DragomanError,
    Fault,
    Forbidden,
    Invalid,
    NotFound,
    Problem,
    TooLarge,
    Unauthorized,
    Unavailable,
)
from app.runtime.web.problems import MEDIA_TYPE

_REFERENCE = "#/components/schemas/{model}"
_METHODS = ("post", "put", "get", "patch", "delete")
_EXAMPLES = {
    str(error.status): error.as_problem().model_dump()
    for error in (
        Unauthorized("this API key is unknown or has been revoked"),
        Forbidden("this needs a key with the role 'write', and this key's role is 'read'"),
        NotFound("there is no project 'manual'"),
        Conflict.in_field("id", "there is already a project 'manuals'"),
        TooLarge("the body is larger than the limit of 32 MiB"),
        Invalid.of([Fault(item=3, field="translator", detail="there is no translator 't99'")]),
        Unavailable("the database is unavailable; try again shortly"),
    )
}


def complete_document(document: dict[str, Any], path_examples: Mapping[str, object]) -> None:
    schemas = document["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    problem = Problem.model_json_schema(ref_template=_REFERENCE)
    schemas |= problem.pop("$defs") | {"Problem": problem}
    _spell_out_enums(document)

    for path, operations in document["paths"].items():
        # One path's routes may come from several packages, and /docs shows them in this order.
        document["paths"][path] = {method: operations[method] for method in _METHODS if method in operations}
        for operation in operations.values():
            _complete_body(operation)
            responses = operation["responses"]
            responses.pop("422", None)
            for error in _errors_of(operation):
                responses.setdefault(str(error.status), {"description": error.__doc__})
            for status, response in responses.items():
                if int(status) >= 400:
                    problem = {"schema": {"$ref": _REFERENCE.format(model="Problem")}, "example": _EXAMPLES[status]}
                    response["content"] = {MEDIA_TYPE: problem}
            operation["responses"] = dict(sorted(responses.items()))
            for parameter in operation.get("parameters", []):
                if parameter["in"] == "path" and parameter["name"] in path_examples:
                    parameter.setdefault("example", path_examples[parameter["name"]])


def tag_main_path(document: dict[str, Any], tag: str, operation_ids: Collection[str]) -> None:
    """Lists these operations under a second tag too. Their first stays, since generated clients group by it."""
    for operations in document["paths"].values():
        for operation in operations.values():
            if operation["operationId"] in operation_ids:
                operation["tags"].append(tag)


def _complete_body(operation: dict[str, Any]) -> None:
    for content in operation.get("requestBody", {}).get("content", {}).values():
        match content:
            # An optional body is not `required`. Given `null` as a choice, a generated client cannot leave it out.
            case {"schema": {"anyOf": [body, {"type": "null"}]}}:
                content["schema"] = body
            # For a file, /docs shows only a button.
            case {"example": file}:
                operation["description"] += f"\n\nAn example of the file:\n\n```\n{file}```"


def _spell_out_enums(part: object) -> None:
    """Generators of clients drop marks from a value to name it, which would make one name of `chrf` and `chrf++`. And
    given a `const` among several choices, their code tries no other."""
    if isinstance(part, dict):
        if any("+" in str(value) for value in part.get("enum", ())):
            part["x-enum-varnames"] = [value.replace("+", "_plus") for value in part["enum"]]
        for choice in part.get("anyOf", ()):
            if "const" in choice:
                choice["enum"] = [choice.pop("const")]
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        _spell_out_enums(each)


def _errors_of(operation: Mapping[str, Any]) -> Iterator[type[DragomanError]]:
    parameters = operation.get("parameters", [])
    if "security" in operation:
        yield from (Unauthorized, Forbidden)
    if any(parameter["in"] == "path" for parameter in parameters):
        yield NotFound
    if any(parameter["name"] == "idempotency-key" for parameter in parameters):
        yield Conflict
    if "requestBody" in operation:
        yield TooLarge
    if parameters or "requestBody" in operation:
        yield Invalid
    yield Unavailable
