from app.privacy import service
from app.privacy.schemas import TranslatorExport
from app.runtime.web.access import Reader, Writer
from app.runtime.web.paths import TranslatorId
from app.runtime.web.routing import project_router

router = project_router("Translators")


@router.get("/translators/{translator}/export")
def export_translator(scope: Reader, translator: TranslatorId) -> TranslatorExport:
    """All that is stored on the person, in one document. Take it before an erasure."""
    return service.export_translator(scope, translator)


@router.delete("/translators/{translator}", status_code=204)
def erase_translator(scope: Writer, translator: TranslatorId) -> None:
    """Erase the person with their clicks, tests, translations, grades and fitted parameters, and take their id out of
    orders, events and evaluations. Orders keep their totals. To stop giving them work, set `active` to false
    instead."""
    service.erase_translator(scope, translator)
