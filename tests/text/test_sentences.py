import pytest

from app.text.sentences import split_sentences


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "Mr. Smith met Dr. Jones at 5 p.m.| He left.| J. R. R. Tolkien wrote, e.g. The Hobbit."),
        ("en", "The U.S. Army came.| It left the U.S.| The end."),
        ("en", "See Fig. 3 and No. 5 on St. James St.| It costs $3.50.| “Why?”| Nobody knew 😀!| Right."),
        ("en", "Apples, pears, etc.| They rot.| I got a job.| Plan B.| It took 5 ms.| Ms. Lee smiled."),
        ("en", "No.| Maybe later.| She likes art.| Paintings, mostly."),
        ("en", "One line|\nAnother. |\n\nThird"),
        ("de", "Das sagte z. B. Dr. Meier am 3. Oktober.| Er ging im Jahr 2020.| Äpfel usw.| Die Nr. 5 fehlt."),
        ("fr", "M. Dupont habite av. Foch.| Il part !| Où ?"),
        ("es", "La Sra. García vive en EE. UU.| ¿Vienes?"),
        ("ru", "А. С. Пушкин жил на ул. Мойки, т. е. в г. Петербурге.| Он писал."),
        ("ja", "船が来た。|乗ろう！"),
        ("hi", "नाव आई।| चलो।"),
        ("en", 'Open example.org/?q=1 with .NET if a != b.| "Go!" she said.| Why?| nobody knows.'),
        ("fr", "« Tu viens ? »| Oui.| « Il part. »"),
        ("ja", "「行こう。」と言った。|いいね!|乗ろう。"),
    ],
)
def test_sentences_end_at_the_marks(language, marked):
    text = marked.replace("|", "")
    assert [text[slice(*span)] for span in split_sentences(text, language)] == [s.strip() for s in marked.split("|")]
