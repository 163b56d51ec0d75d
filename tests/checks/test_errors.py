"""Each row is the languages, a source and a translation; for a fault, also words that its advice must hold."""

import pytest

from tests.checks.support import FERRY, FERRY_IN, advice, reported, rows

GERMAN = FERRY_IN["de"]
FILES = "{n, plural, one {# file} other {# files}}"
LINK = 'Click <a href="/help">here</a>.'


@pytest.mark.parametrize("target", FERRY_IN)
def test_a_sound_translation_passes_from_any_language(target):
    found = {source: reported(f"{source} {target}", FERRY_IN[source], FERRY_IN[target]) for source in FERRY_IN}
    assert {source: each for source, each in found.items() if each} == {}


@pytest.mark.parametrize("source", FERRY_IN)
def test_a_copy_is_found_in_any_language(source):
    text = FERRY_IN[source]
    assert [each for each in FERRY_IN if "copy" not in reported(f"{source} {each}", text, text)] == [source]


@pytest.mark.parametrize("target", [each for each in FERRY_IN if each not in ("en", "uk")])
def test_a_third_language_is_an_error(target):
    passed = [each for each, text in FERRY_IN.items() if "error" not in reported(target, FERRY, text).values()]
    assert passed == [target]


@rows(
    ("de", FERRY, FERRY.lower(), "Write it in German"),
    ("de", FERRY, FERRY.replace("The", "Die"), "source text, or nearly"),
    ("de", FERRY, f"{FERRY} {GERMAN}", "Take out the source text"),
    ("de", "Save changes", "Save changes", "German"),
    ("de", "Thank you!", "Thank you!", "German"),
    ("de", "Delete Your Account", "Delete Your Account", "German"),
    ("de", "DO NOT OPEN THE DOOR", "DO NOT OPEN THE DOOR", "German"),
    ("ja", "Are You Sure You Want To Leave", "Are You Sure You Want To Leave", "Japanese"),
    ("ja en", "ありがとうございます。", "ありがとうございます。", "English"),
)
def test_copy(languages, source, text, words):
    assert words in advice("copy", languages, source, text)


@rows(
    *(("de", same, same) for same in ("OK", "Status", "42", "?!", "😀", "%s: %d", "120 km/h", "/usr/local/bin")),
    *(("de", same, same) for same in ("Bank of the West", "Ludwig van Beethoven", "The New York Times")),
    *(("de", same, same) for same in ("New York, London, Paris.", "Dr. Martin Luther King Jr.", "Smith et al. (2019)")),
    *(("ru", same, same) for same in ("PDF", "yyyy-mm-dd", "https://example.com/a%20b")),
    ("ja", "iPhone 15 Pro Max", "iPhone 15 Pro Max"),
    ("ru", "Open Microsoft Visual Studio Code.", "Откройте Microsoft Visual Studio Code."),
    ("de", "Gone with the Wind", "Gone with the Wind (Vom Winde verweht)"),
    ("en-GB en-US", FERRY, FERRY),
)
def test_names_codes_and_labels_may_stay(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    ("de", FERRY, f"Sure! Here is the translation: {GERMAN}", "“Sure! Here is the translation:”"),
    ("de", FERRY, f"Here's the German translation:\n\n{GERMAN}", "German translation:”"),
    ("de", FERRY, f"Here is your sentence: {GERMAN}", "“Here is your sentence:”"),
    ("de", FERRY, f"Hier ist die Übersetzung: {GERMAN}", "“Hier ist die Übersetzung:”"),
    ("de", FERRY, f"In German: {GERMAN}", "“In German:”"),
    ("de", FERRY, f"{GERMAN} Let me know if you need anything else!", "let me know"),
    ("de", FERRY, f"{GERMAN}\n\n(Note: Kai means quay.)", "note:"),
    ("de", FERRY, f"```\n{GERMAN}\n```", "```"),
    ("de", FERRY, f"{GERMAN} Übersetzt mit DeepL", "deepl"),
    ("de", "Warning: the ferry is late.", "Translation: Achtung: Die Fähre hat Verspätung.", "“Translation:”"),
    ("de", "The ferry leaves at 10:30.", "Translation: Die Fähre legt um 10:30 ab.", "“Translation:”"),
    ("ja", FERRY, f"翻訳：{FERRY_IN['ja']}", "“翻訳：”"),
    ("ru", FERRY, f"Вот перевод: {FERRY_IN['ru']}", "“Вот перевод:”"),
    ("de en", GERMAN, f"{FERRY} I hope this helps!", "i hope this helps"),
)
def test_chatbot(languages, source, text, words):
    assert words in advice("chatbot", languages, source, text)


@rows(
    ("de", "Translation by Anna Berg", "Übersetzung: Anna Berg"),
    ("ru", "The transfer arrives at half past ten.", "Перевод поступит в 10:30."),
    ("ru", "Bank transfer fee 5%", "Комиссия за перевод: 5%"),
    ("ru", "Transfer: the money has arrived.", "Перевод: деньги уже поступили на счёт."),
    ("es", "This results in two problems, cost and delay.", "Esto se traduce en dos problemas: coste y retraso."),
    ("ja en", "何かあれば連絡ください。", "Please let me know if you need anything at all."),
    ("de en", "Soll ich helfen?", "Would you like me to help?"),
    ("de en", "Das bedeutet mehr Kosten.", "That translates into higher costs."),
)
def test_a_source_may_say_what_a_chatbot_would(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    *(("de", FERRY, text, "no words") for text in ("...", "12345")),
    *(("de", FERRY, text, "not a translation") for text in ("n/a", "I don't know", "Keine Ahnung", "#VALUE!")),
    *(("de", "Good morning!", text, "not a translation") for text in ("idk", "xxx", "#NAME?", "Lorem ipsum dolor")),
    *(("de", FERRY, text, "not words of German") for text in ("asdf", "sdkfj lskdjf woeiru xcmvn")),
    *(("de", FERRY, text, "repeats") for text in ("bla bla bla bla bla bla", "aaaaaaaaaaaaaaaaaaaaaaaa")),
    ("de", "Save", "asdf", "not words of German"),
    ("de", "Save file", "???", "no words"),
    ("de en", GERMAN, "I'm sorry, but I can't help with that request.", "not a translation"),
    ("ru", FERRY, "фыва олдж фывап", "not words of Russian"),
    ("ja", FERRY, "ああああああああああああ", "repeats"),
    ("ja", FERRY, "わかりません", "not a translation"),
    ("sw", FERRY, "asdf jkl asdfgh sdfg hjkl", "not words of Swahili"),
)
def test_noise(languages, source, text, words):
    assert words in advice("noise", languages, source, text)


@rows(
    ("de", "Twelve", "12"),
    ("de", "Value", "Wert"),
    ("de", "Not applicable", "N/A"),
    ("es", "All", "Todo"),
    ("de", "Ha ha ha!", "Hahahaha!"),
    ("de", "No, no!", "Nein, nein, nein!"),
    ("de", "I really have no idea at all.", "Keine Ahnung."),
    ("zh", "I really don't know about that.", "我不知道。"),
    ("de en", "Ich habe wirklich keine Ahnung.", "No idea."),
)
def test_what_only_looks_like_noise(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    ("ru", FERRY, "Parom stoyal u prichala, poka ne zakonchilsya shtorm.", "script of Russian"),
    ("ru", FERRY, GERMAN.upper(), "script of Russian"),
    ("ja", FERRY, "Arashi ga sugiru made, feri wa ganpeki ni keiryu sarete ita.", "script of Japanese"),
    ("hi", FERRY, "toofan ke guzar jaane tak nauka ghaat par bandhi rahi", "script of Hindi"),
    ("de", FERRY, FERRY_IN["el"], "script of German"),
    ("zh-Hant", FERRY, FERRY_IN["zh"], "traditional"),
    ("zh-CN", FERRY, "渡輪一直停泊在碼頭，直到暴風雨過去。", "simplified"),
    ("sr-Cyrl", FERRY, "Trajekt je bio vezan uz kej dok oluja nije prošla.", "script of Serbian"),
)
def test_script(languages, source, text, words):
    assert words in advice("script", languages, source, text)


@rows(
    ("de", FERRY, FERRY_IN["es"], "more like Spanish"),
    ("de", FERRY, FERRY_IN["es"].upper(), "more like Spanish"),
    ("de", FERRY, "De veerboot lag aan de kade tot de storm voorbij was.", "more like Dutch"),
    ("de", FERRY, "Our boat stayed tied up in harbour while bad weather lasted.", "more like English"),
    ("ru", FERRY, FERRY_IN["uk"], "more like Ukrainian"),
    ("uk", "We were glad to see you in this town.", "Мы были рады видеть вас в этом городе.", "more like Russian"),
    ("ja", FERRY, FERRY_IN["zh"], "Chinese"),
)
def test_language(languages, source, text, words):
    assert words in advice("language", languages, source, text)


@rows(
    ("sr", FERRY, "Trajekt je bio vezan uz kej dok oluja nije prošla."),
    ("sr", FERRY, "Трајект је био везан уз кеј док олуја није прошла."),
    ("zh", FERRY, "渡輪一直停泊在碼頭，直到暴風雨過去。"),
    ("de", FERRY, GERMAN.upper()),
    ("ja", "Kyoto National Museum", "京都国立博物館"),
    ("ja", "Run npm install first.", "先に npm install を実行します。"),
    ("ru en", "Слово «спасибо» значит благодарность.", "The word “спасибо” means thanks."),
    ("fa", "I want to go to the market.", "می‌خواهم به بازار بروم."),
    ("gl", "The boat stayed in the harbour.", "O barco quedou no porto."),
    ("gsw", "Good morning, how are you today?", "Guete Morge, wie gahts der hüt?"),
    ("yo", "Good morning, how is your family?", "Ẹ káàárọ̀, báwo ni ìdílé yín ṣe wà?"),
    ("am", "Good morning, how are you?", "እንደምን አደርክ፣ እንዴት ነህ?"),
    ("qaa", "Where is the harbour?", "Tavu melo sinkara?"),
)
def test_second_scripts_borrowed_words_and_small_languages(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    ("de", FERRY, "Die Fähre.", "shorter"),
    ("zh", f"{FERRY} Nobody was allowed on board.", "渡轮停泊。", "shorter"),
    ("de", "The ferry is late.", f"{GERMAN} Niemand durfte an Bord gehen, was alle sehr ärgerte.", "longer"),
)
def test_length(languages, source, text, words):
    assert words in advice("length", languages, source, text)


@rows(
    ("fr", "GDPR", "Règlement général sur la protection des données"),
    ("de", "Frequently Asked Questions", "FAQ"),
    ("zh", "Frequently asked questions", "常见问题"),
    ("ja", "A torii (the gate that stands at the entrance of a Shinto shrine and marks holy ground)", "鳥居"),
)
def test_lengths_that_rightly_differ(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    ("de", "Hello, %s!", "Hallo!", "Put in %s"),
    ("de", "Hello, %s!", "Hallo, % s!", "Put in %s"),
    ("ja", "Hello, %s!", "こんにちは、％sさん！", "Put in %s"),
    ("de", "Hello!", "Hallo, %s!", "Take out %s"),
    ("de", "%s and %s", "%s und", "Put in %s"),
    ("de", "%s has %d files", "%d Dateien hat %s", "number them"),
    ("de", "Total: %.2f", "Summe: %f", "Write %.2f"),
    ("de", "Version 2%s", "Version 2", "Put in %s"),
    ("de", "%d%% done", "%d% fertig", "%%"),
    ("de", "Delete %1$@?", "Löschen?", "Put in %1$@"),
    ("de", "Delete %1?", "Löschen?", "Put in %1"),
    ("tr", "Delete %1?", "Silinsin mi?", "Put in %1"),
    ("de", "Delete %(name)s?", "%(Name)s löschen?", "Write %(name)s exactly as the source does, in place of %(Name)s"),
    ("de", "Delete %(name)s?", "%(name) löschen?", "Put in %(name)s"),
    ("de", "Delete {name}?", "{Name} löschen?", "in place of {Name}"),
    ("de", "Delete {name}?", "{ name } löschen?", "in place of { name }"),
    ("de", "Delete {name}?", "{name löschen?", "brace"),
    ("de", "Delete {user-name}?", "{Benutzer-Name} löschen?", "Write {user-name}"),
    ("de", "Total: {sum:.2f}", "Summe: {sum}", "Write {sum:.2f}"),
    ("de", "Delete {{name}}?", "{name} löschen?", "Write {{name}}"),
    ("de", "Delete ${name}?", "{name} löschen?", "Write ${name}"),
    ("de", "Delete { $name }?", "{ $Name } löschen?", "Write { $name }"),
    ("de", '<img alt="Photo of %s">', '<img alt="Foto">', "Put in %s"),
    ("de", "Due on {day, date}", "Fällig am {day, Datum}", "Put in {day, date}"),
    ("de", FILES, "{n, Plural, one {# Datei} other {# Dateien}}", "{n, plural, other {…}}"),
    ("de", FILES, "{n, plural, eins {# Datei} andere {# Dateien}}", "andere"),
    ("de", FILES, "{n, plural, one {# Datei} other {# Dateien}", "brace"),
    ("de", FILES, "{n, plural, one {Datei} other {Dateien}}", "Put in #"),
    ("de", "{g, select, female {She} other {They}}", "{g, select, weiblich {Sie} other {Sie}}", "weiblich"),
    ("de", "{a} {b} {c} {d} {e} {f} {g} left", "übrig", "{e} and 2 more"),
)
def test_placeholders(languages, source, text, words):
    assert words in advice("placeholders", languages, source, text)


@rows(
    ("de", "%s has %d files", "%2$d Dateien hat %1$s"),
    ("de", "{} of {}", "{1}: davon {0}"),
    ("de", "%(name)s says that %(name)s is late.", "%(name)s sagt, dass sie zu spät kommt."),
    ("de", "Hello, {{ name }}!", "Hallo, {{name}}!"),
    ("de", "%1 %2 left", "%1%2 übrig"),
    ("de", "%ld on page 2", "Auf Seite 2 %ld"),
    ("de", "Due on {day, date, short}", "Fällig am {day, date, long}"),
    ("de", FILES, "{n, plural, =0 {keine Dateien} one {eine Datei} other {{n} Dateien}}"),
    ("ru", FILES, "{n, plural, one {# файл} few {# файла} many {# файлов} other {# файла}}"),
    ("ja", FILES, "{n, plural, other {#個のファイル}}"),
    ("de", "Save 20% on shoes.", "Spare 20 % auf Schuhe."),
    ("de", "A 20% solution", "Eine 20%ige Lösung"),
    ("de", "A 20% solution", "Eine 20 %ige Lösung"),
    ("hu", "A 20% discount", "20%-os kedvezmény"),
    ("hu", "A %d%% discount", "%d%%-os kedvezmény"),
    ("tr", "Save 5% on %1.", "%1 için %5 indirim."),
    ("tr en", "Ayakkabılarda %5 indirim.", "Save 5% on shoes."),
    ("de", "The set {1, 2, 3} is small.", "Die Menge {1; 2; 3} ist klein."),
)
def test_placeholders_that_are_kept_and_what_is_none(languages, source, text):
    assert reported(languages, source, text) == {}


@rows(
    ("de", "Click <b>here</b>.", "Klicke hier.", "Put in <b>, </b>"),
    ("de", "Click here.", "Klicke <b>hier</b>.", "Take out <b>, </b>"),
    ("de", "Click <b>here</b>.", "Klicke <b>hier<b>.", "Write </b>"),
    ("de", "Click <b>here</b>.", "Klicke <b>hier</b.", "Put in </b>"),
    ("de", "Click <b>here</b>.", "Klicke </b>hier<b>.", "out of order"),
    ("de", "<b><i>Red</i></b> wine", "<b><i>Roter</b></i> Wein", "out of order"),
    ("de", "Click <link>here</link>.", "Klicke <Verweis>hier</Verweis>.", "in place of <Verweis>"),
    ("de", "Click <0>here</0>.", "Klicke <1>hier</1>.", "Write <0>"),
    ("de", LINK, 'Klicke <a href="/hilfe">hier</a>.', 'Write <a href="/help">'),
    ("de", LINK, "Klicke <a href=„/help“>hier</a>.", 'Write <a href="/help">'),
    ("de", 'Click <x id="1"/> now.', "Klicke jetzt.", 'Put in <x id="1"/>'),
    ("de", "<h1>Welcome home", "Willkommen daheim", "Put in <h1>"),
    ("ja", "One<br>two", "一、二", "Put in <br>"),
)
def test_tags(languages, source, text, words):
    assert words in advice("tags", languages, source, text)


@rows(
    ("de", "One<br>two", "Eins<BR />zwei"),
    ("de", "<b>Red</b> <i>wine</i>", "<i>Wein</i>, <b>rot</b>"),
    ("de", '<img src="a.png" alt="A ferry">', "<img alt=\"Eine Fähre\" src='a.png'>"),
    ("de", "Type <a name> here.", "Gib hier <einen Namen> ein."),
    ("de", "If a < b and c > d, stop.", "Wenn a < b und c > d, halte an."),
    ("de", "Write to <anna@example.com>.", "Schreibe an <anna@example.com>."),
)
def test_tags_that_are_kept_and_what_is_none(languages, source, text):
    assert reported(languages, source, text) == {}
