"""Every table. A change here needs a migration: see docs/architecture.md."""

from app.db.tables.base import NOW, ProjectTable, Table, now
from app.db.tables.crowd import (
    Click,
    Draft,
    Grade,
    Grader,
    MachineTranslation,
    PairTable,
    Sentence,
    Term,
    Translation,
    Translator,
    TranslatorTable,
    WordTest,
)
from app.db.tables.documents import Document, DocumentUnit
from app.db.tables.events import Delivery, Event, Webhook
from app.db.tables.grading import GradingTask
from app.db.tables.jobs import Job, Worker
from app.db.tables.links import AddressTable, Invitation, Link
from app.db.tables.orders import Assignment, Order, OrderSentence
from app.db.tables.payments import Payment, PaymentLine
from app.db.tables.projects import ApiKey, IdempotentReply, Project
from app.db.tables.ranking import FittedAbility, FittedGrader, ModelVersion, Resource

__all__ = [
    "NOW",
    "AddressTable",
    "ApiKey",
    "Assignment",
    "Click",
    "Delivery",
    "Document",
    "DocumentUnit",
    "Draft",
    "Event",
    "FittedAbility",
    "FittedGrader",
    "Grade",
    "Grader",
    "GradingTask",
    "IdempotentReply",
    "Invitation",
    "Job",
    "Link",
    "MachineTranslation",
    "ModelVersion",
    "Order",
    "OrderSentence",
    "PairTable",
    "Payment",
    "PaymentLine",
    "Project",
    "ProjectTable",
    "Resource",
    "Sentence",
    "Table",
    "Term",
    "Translation",
    "Translator",
    "TranslatorTable",
    "Webhook",
    "WordTest",
    "Worker",
    "now",
]
