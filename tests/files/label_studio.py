"""The parts of a Label Studio export."""

TEXT = "😀 The quay,\r\nwell-known."


def span(start, end, name="unknown", label="Unknown", **changes):
    value = {"start": start, "end": end, "text": TEXT[start:end].replace("\n", "\\n"), "labels": [label]}
    return answer(name, "labels", **value | changes)


def answer(name, type_, to="src", **value):
    return {"from_name": name, "to_name": to, "type": type_, "value": value}


def annotation(by, *results, **more):
    return {"completed_by": by, "result": list(results), "was_cancelled": False} | more


def task(id_, *annotations, **data):
    return {"id": id_, "data": {"text": TEXT} | data, "annotations": list(annotations)}
