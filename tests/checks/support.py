import pytest

from app.checks.catalog import run_checks, severities
from app.checks.languages import language
from app.checks.pair import Pair, Passage

FERRY = "The ferry was moored at the quay until the storm had passed."
FERRY_IN = {
    "ar": "بقيت العبّارة راسية عند الرصيف حتى انتهت العاصفة.",
    "de": "Die Fähre lag am Kai, bis der Sturm vorüber war.",
    "el": "Το πλοίο έμεινε δεμένο στην αποβάθρα μέχρι να περάσει η καταιγίδα.",
    "en": FERRY,
    "es": "El ferri estuvo amarrado en el muelle hasta que pasó la tormenta.",
    "fr": "Le ferry est resté amarré au quai jusqu’à la fin de la tempête.",
    "hi": "तूफ़ान के गुज़र जाने तक नौका घाट पर बंधी रही।",
    "ja": "嵐が過ぎるまで、フェリーは岸壁に係留されていた。",
    "ko": "폭풍이 지나갈 때까지 여객선은 부두에 정박해 있었다.",
    "ru": "Паром стоял у причала, пока не закончился шторм.",
    "sw": "Kivuko kilifungwa gatini hadi dhoruba ilipopita.",
    "ta": "புயல் கடந்து செல்லும் வரை படகு துறையில் கட்டப்பட்டிருந்தது.",
    "th": "เรือข้ามฟากจอดอยู่ที่ท่าเรือจนกว่าพายุจะผ่านไป",
    "tr": "Feribot, fırtına geçene kadar rıhtımda bağlı kaldı.",
    "uk": "Пором стояв біля причалу, доки не минув шторм.",
    "vi": "Chiếc phà neo đậu ở bến cho đến khi cơn bão đi qua.",
    "zh": "渡轮一直停泊在码头，直到暴风雨过去。",
}


def pair(languages, source, text):
    """`languages` is the target's tag, or the source's and the target's with a space between."""
    source_tag, target_tag = ["en", *languages.split()][-2:]
    return Pair(Passage(source, language(source_tag)), Passage(text, language(target_tag)))


def reported(languages, source, text, **overrides):
    return severities(run_checks(pair(languages, source, text)), overrides)


def advice(check, languages, source, text):
    """What this check says to mend. It must be the first that is reported."""
    assert list(reported(languages, source, text))[:1] == [check]
    return run_checks(pair(languages, source, text))[check]


def rows(*table):
    names = ("languages", "source", "text", "words")[: len(table[0])]
    return pytest.mark.parametrize(names, table, ids=[f"{row[0]} {row[2][:40]}" for row in table])
