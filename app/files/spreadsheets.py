"""A file with one row for each item of a collection."""

from app.files.kinds import Collection
from app.files.reading.columns import Columns
from app.files.reading.formats import read_file
from app.files.schemas import FileOptions
from app.files.upload import RATINGS, SHAPES, Upload, has_rating

_FURTHER_COLUMNS = {"sentences": ("reference",), "translations": ("grader", *RATINGS)}


def read_collection(collection: Collection, data: bytes, options: FileOptions) -> Upload:
    fields = SHAPES[collection].item.model_fields
    required = [name for name, field in fields.items() if field.is_required()]
    optional = [*(name for name in fields if name not in required), *_FURTHER_COLUMNS.get(collection, ())]
    table = read_file(data, Columns(required, optional, options.rename), collection, options)
    if not table.records:
        table.notices.append("the file has no rows")
    upload = Upload(table, options)
    for record in upload.until_hopeless(table.records):
        # A translation has one row for each of its graders.
        upload.add(collection, record, may_repeat=collection == "translations")
        if collection == "translations" and has_rating(record):
            upload.add("grades", record)
    if collection == "translators":
        upload.refuse_total(upload.entries[collection], "id", ("price", "capacity"))
    return upload
