"""The export of what is owed, and its return as the record of a payment."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import IO, Annotated

from pydantic import Field

from app.db.database import rolled_back_if_dry
from app.db.scope import Scope
from app.errors import Conflict, Fault, Invalid
from app.files.escaping import escape_formula, unescape_formula
from app.files.exports import TABLE_WRITERS
from app.files.limits import check_rows
from app.files.reading.columns import Columns
from app.files.reading.formats import read_file, read_text
from app.files.reading.table import Record, Table
from app.files.schemas import ImportedPayment, PaymentImportOptions, PaymentsExportQuery
from app.files.upload import Entry, Upload
from app.files.writing.tables import Sheet
from app.payments.amounts import in_main_unit, in_smallest_unit
from app.payments.balances import Selection, balances
from app.payments.schemas import Balance, PaymentItem
from app.payments.service import record_payment
from app.runtime.fields import MAX_MONEY, Id, Input, Money

_AMOUNTS = ("owed", "owed_decimal")
_BULK_LINE = re.compile(r'(?:"[^\r\n]*?"|[^,;\t\r\n]+)([,;\t]) *"?\d+(?:[.,]\d+)?"?[ ,;\t]*+(?:[\r\n]|$)')
_LONGEST_BULK_LINE = 500
_NO_CURRENCY = "an amount such as 4.25 needs the project's `currency`; set that first"


class _Row(Input):
    id: Id
    paid: Money | None = None
    """What they had been paid when the file was exported."""
    owed: Money | None = None
    owed_decimal: Annotated[float, Field(ge=0, le=MAX_MONEY)] | None = None


def export_owed(scope: Scope, query: PaymentsExportQuery, file: IO[bytes]) -> None:
    """Writes a row for each person who is owed something."""
    currency = scope.project.currency
    owed = [each for each in balances(scope, Selection.named(scope, query)).values() if each.owed]
    if query.format == "bulk":
        if not currency:
            raise Invalid.in_field("format", _NO_CURRENCY)
        lines = ((escape_formula(each.id), in_main_unit(each.owed, currency)) for each in owed)
        csv.writer(codecs.getwriter("utf-8")(file), lineterminator="\n").writerows(lines)
        return
    columns = [*Balance.model_fields, *(["owed_decimal", "currency"] if currency else [])]
    rows = (
        [*dict(each).values(), *([float(in_main_unit(each.owed, currency)), currency] if currency else [])]
        for each in owed
    )
    TABLE_WRITERS[query.format](Sheet("payments", columns, rows), file)


class PaymentImport:
    """An export of what was owed, in any of its formats, that has been read and is ready to record as paid."""

    def __init__(self, data: bytes, options: PaymentImportOptions) -> None:
        table = _read_bulk(data, options) or read_file(
            data, Columns(["id"], (*_AMOUNTS, "paid"), options.rename), "payments", options
        )
        self._options, self._upload = options, Upload(table, options)
        self._entries = self._upload.valid_entries(table.records, _Row)
        self._upload.refuse_total(self._entries, "id", _AMOUNTS)
        Invalid.raise_any(self._upload.faults)
        if not self._entries:
            raise Invalid("the file has no rows, so there is no payment to record")

    def store(self, scope: Scope) -> ImportedPayment:
        upload, options = self._upload, self._options
        items = [self._item(entry, scope.project.currency) for entry in self._entries]
        Invalid.raise_any(upload.faults)
        ids, selection = [item.id for item in items], Selection.named(scope, options)
        outdated = list(self._paid_since_export(balances(scope, selection, ids)))
        try:
            with rolled_back_if_dry(scope.session, options.dry_run):
                payment = record_payment(scope, options.id, options, items)
                Conflict.raise_any(outdated)
                left = balances(scope, selection, ids)
        except (Invalid, Conflict) as error:
            for fault in error.faults:
                if fault.item is None:
                    raise
                entry = self._entries[fault.item]
                upload.refuse(
                    entry, _amount_field(entry.item) if fault.field == "amount" else fault.field, fault.detail
                )
            raise error.of(upload.faults) from None
        if still_owed := sum(each.owed > 0 for each in left.values()):
            upload.notices.append(
                f"people in the file who are still owed something: {still_owed:,}. They have worked since it was "
                "exported, or it was for an `order` or an `invitation`, which should then be named here"
            )
        return ImportedPayment(id=payment.id, total=payment.total, **upload.report())

    def _paid_since_export(self, now: Mapping[str, Balance]) -> Iterator[Fault]:
        """Recorded again after more work, a file would pass for the payment of that work."""
        for position, (*_, row) in enumerate(self._entries):
            if row.paid is not None and row.id in now and now[row.id].paid > row.paid:
                detail = "this person has been paid since the export; if this row is not recorded yet, empty this cell"
                yield Fault(item=position, field="paid", detail=detail)

    def _item(self, entry: Entry, currency: str | None) -> PaymentItem:
        try:
            amount = _amount(entry.item, currency)
        except ValueError as error:
            self._upload.refuse(entry, _amount_field(entry.item), str(error))
            amount = 0
        return PaymentItem.model_construct(id=entry.item.id, amount=amount)


def _read_bulk(data: bytes, options: PaymentImportOptions) -> Table | None:
    """Returns the lines of a bulk payment, which has a person and an amount where a table has its header."""
    if options.format not in ("csv", "tsv", "text"):
        return None
    text = read_text(data, options.encoding)
    if not (first := _BULK_LINE.match(text.lstrip()[:_LONGEST_BULK_LINE])):
        return None
    table, names = Table(), {"id": "id", "owed_decimal": "amount"}
    for number, row in enumerate(csv.reader(io.StringIO(text, newline=""), delimiter=first[1]), start=1):
        check_rows(len(table.records) + len(table.faults) + 1)
        match [cell for cell in map(str.strip, row) if cell]:
            case [person, amount]:
                table.records.append(Record(number, {"id": unescape_formula(person), "owed_decimal": amount}, names))
            case [_, *_]:
                table.faults.append(Fault(row=number, detail="should be an id and an amount, as in t01,4.25"))
    return table


def _amount(row: _Row, currency: str | None) -> int:
    """Returns the row's amount in the smallest unit, or raises a ValueError that says what is wrong with it."""
    if row.owed_decimal is None:
        if row.owed is None:
            raise ValueError("the row needs an amount, in the column `owed` or `owed_decimal`")
        return row.owed
    if not currency:
        raise ValueError(_NO_CURRENCY)
    amount = in_smallest_unit(Decimal(f"{row.owed_decimal:.15g}"), currency)
    if amount != int(amount):
        raise ValueError(f"{row.owed_decimal} has more decimals than {currency} has")
    if row.owed not in (None, amount):
        raise ValueError(f"is not the {row.owed:,} that `owed` gives; change both, or delete one of the columns")
    return int(amount)


def _amount_field(row: _Row) -> str:
    return "owed" if row.owed_decimal is None else "owed_decimal"
