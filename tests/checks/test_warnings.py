"""Each row is the languages, a source and a translation; for a fault, also words that its advice must hold."""

import pytest

from app.checks.repeats import sources_differ
from tests.checks.support import FERRY, advice, reported, rows

LATE, IS_IT_LATE = "The ferry is late.", "Is the ferry late?"


@rows(
    ("de", "It costs 250 euros.", "Es kostet 520 Euro.", "has 250 where this has 520"),
    ("de", "It costs 100 euros.", "Es kostet 1000 Euro.", "has 100 where this has 1000"),
    ("de", "It was built in 1987.", "Es wurde damals gebaut.", "has 1987, and this does not"),
    ("de", "Take 1.5 tablets.", "Nimm 15 Tabletten.", "has 1.5 where this has 15"),
    ("de", "Take 0.5 mg.", "Nimm 5 mg.", "has 0.5 where this has 5"),
    ("de", "Take 3 tablets.", "Nimm 15 Tabletten.", "has 3 where this has 15"),
    ("de", "It is 10 miles away.", "Es ist 100 Meilen entfernt.", "has 10 where this has 100"),
    ("de", "Come on March 24, 2024.", "Komm am 25.03.2024.", "has 24 where this has 25.03.2024"),
    ("ar", "It was built in 1987.", "بُني في عام ١٩٧٨.", "has 1987 where this has ١٩٧٨"),
    ("zh", "It has 3.5 million people.", "它有450万人。", "has 3.5 where this has 450"),
)
def test_numbers(languages, source, text, words):
    assert words in advice("numbers", languages, source, text)


@rows(
    ("de", "It costs 1,234.50 euros.", "Es kostet 1.234,50 Euro."),
    ("fr", "It costs 1,234.50 euros.", "Cela coûte 1\u202f234,50 euros."),
    ("de-CH", "It costs 12,500 francs.", "Es kostet 12’500 Franken."),
    ("de", "It costs 12.50 euros.", "Es kostet 12,5 Euro."),
    ("de", "It costs 25.00 euros.", "Es kostet 25 Euro."),
    ("hi", "It costs 1,250,000 rupees.", "इसकी कीमत १२,५०,००० रुपये है।"),
    ("ar", "It was built in 1987.", "بُني في عام ١٩٨٧."),
    ("ja", "It was built in 1987.", "１９８７年に建てられた。"),
    ("zh", "It was built in 1987.", "它建于一九八七年。"),
    ("zh", "It has 3.5 million people.", "它有350万人。"),
    ("es", "It has 3,500,000 people.", "Tiene 3,5 millones de habitantes."),
    ("ja", "It has 125,000 people.", "人口は12万5千人です。"),
    ("de", "Come on March 4, 2024.", "Komm am 04.03.2024."),
    ("de", "Come on 2024-03-04.", "Komm am 4. März 2024."),
    ("ja", "Come on 3/4/2024.", "2024年3月4日に来てください。"),
    ("de", "Come at 3:30 pm.", "Komm um 15:30 Uhr."),
    ("de", "Come at 3 pm.", "Komm um 15.00 Uhr."),
    ("fr", "Come at 3 pm.", "Viens à 15 h."),
    ("de", "I have 3 cats.", "Ich habe drei Katzen."),
    ("es", "In the 19th century", "En el siglo XIX"),
)
def test_numbers_and_dates_written_the_target_languages_way(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    ("de", "See https://example.com/help.", "Siehe https://example.com/hilfe.", "Write https://example.com/help "),
    ("de", "Write to help@example.com.", "Schreibe an hilfe@example.com.", "in place of hilfe@example.com"),
    ("de", "See www.example.com now.", "Sieh jetzt dort nach.", "Put in www.example.com"),
    ("de", "See the help.", "Siehe die Hilfe auf www.example.com.", "Take out www.example.com"),
)
def test_addresses(languages, source, text, words):
    assert words in advice("addresses", languages, source, text)


@rows(
    ("ja", "See https://example.com/help.", "https://example.com/helpをご覧ください。"),
    ("de", 'See "https://example.com/help".', "Siehe „https://example.com/help“."),
    ("de", "See [help](https://example.com/help).", "Siehe die [Hilfe](https://example.com/help)."),
    ("tr", "Go to www.example.com now.", "Şimdi www.example.com'a gidin."),
)
def test_an_address_may_have_other_neighbours(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    ("de", IS_IT_LATE, "Hat die Fähre Verspätung.", "question. End this with “?”"),
    ("el", IS_IT_LATE, "Άργησε το πλοίο.", "question. End this with “;”"),
    ("zh en", "渡轮晚点了吗？", "Is the ferry late.", "question. End this with “?”"),
    ("de", LATE, "Die Fähre hat Verspätung", "End this with “.”"),
    ("ja", LATE, "フェリーは遅れています", "End this with “。”"),
)
def test_punctuation(languages, source, text, words):
    assert words in advice("punctuation", languages, source, text)


@rows(
    ("el", IS_IT_LATE, "Άργησε το πλοίο;"),
    ("ar", IS_IT_LATE, "هل تأخرت العبّارة؟"),
    ("es", IS_IT_LATE, "¿Llega tarde el ferri?"),
    ("fr", IS_IT_LATE, "Le ferry est-il en retard\u00a0?"),
    ("ja", IS_IT_LATE, "フェリーは遅れていますか。"),
    ("hy", "I want to go home.", "Ես ուզում եմ տուն գնալ։"),
    ("bo", "I want to go home.", "ང་ནང་ལ་འགྲོ་འདོད་ཡོད།"),
    ("de", 'He said, "Go."', "Er sagte: „Geh.“"),
    ("de", "Loading...", "Wird geladen …"),
    ("de", "Done. %s", "Fertig ist %s"),
)
def test_each_language_ends_a_sentence_its_own_way(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    ("de", LATE, "Die Fähre hat  Verspätung.", "double space"),
    ("de", LATE, "Die Fähre hat Verspätung .", "space before"),
    ("de", "Yes, it is late.", "Ja,sie hat Verspätung.", "space after"),
    ("de", LATE, " Die Fähre hat Verspätung.", "Take out the space at the start"),
    ("de", "Your name: ", "Dein Name:", "Put a space at the end"),
)
def test_spacing(languages, source, text, words):
    assert words in advice("spacing", languages, source, text)


@rows(
    ("de", "It is late.  Wait.", "Es ist spät.  Warte."),
    ("de", "Open the .env file.", "Öffne die Datei .env."),
    ("de", "Your name: ", "Dein Name: "),
    ("ja", "Your name: ", "名前："),
)
def test_spacing_that_is_meant(languages, source, text):
    assert reported(languages, source, text) == {}


@pytest.mark.parametrize(
    ("sources", "differ"),
    [
        ([FERRY, "Nobody was allowed on board."], True),
        (["渡轮晚点了。", "今天天气很好。"], True),
        ([FERRY, FERRY, "Nobody was allowed on board."], True),
        (["Delete the file", "Delete the files."], False),
        (["SAVE", "Save…"], False),
        ([FERRY], False),
        ([], False),
    ],
)
def test_only_sources_that_say_different_things_need_different_texts(sources, differ):
    assert sources_differ(sources) == differ
