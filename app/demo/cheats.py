"""Two simulated cheats: one pastes an engine's output, and one types junk. No one grades them."""

from collections.abc import Sequence
from itertools import cycle
from operator import itemgetter

from app.crowd.schemas import MachineTranslationItem, TranslationItem, TranslatorItem
from app.db.scope import Scope
from app.demo.crowd import DemoSentence
from app.intake.machine_translations import save_machine_translations
from app.intake.translations import save_translations
from app.intake.translators import save_translators

PASTER, JUNK_TYPER = "t25", "t26"
_JUNK = ("asdf", "{source}", "no idea", "Lo siento, pero no entiendo nada de esta frase.", "jkl jkl jkl jkl")
_SENTENCES_EACH = 10


def add_cheats(scope: Scope, sentences: Sequence[DemoSentence]) -> None:
    """Stores a simulated engine's translations of the sentences, and the two people with their work."""
    by_engine = {sentence.id: sentence.worded(itemgetter(-1)) for sentence in sentences}
    save_machine_translations(
        scope, [MachineTranslationItem(engine="simulated", sentence=id_, text=text) for id_, text in by_engine.items()]
    )
    save_translators(scope, [TranslatorItem(id=id_, price=8, capacity=5) for id_ in (PASTER, JUNK_TYPER)])
    pasted = [
        TranslationItem(translator=PASTER, sentence=sentence.id, text=by_engine[sentence.id])
        for sentence in sentences[:_SENTENCES_EACH]
    ]
    junk = [
        TranslationItem(translator=JUNK_TYPER, sentence=sentence.id, text=text.format(source=sentence.text))
        for sentence, text in zip(sentences[-_SENTENCES_EACH:], cycle(_JUNK))
    ]
    save_translations(scope, pasted + junk)
