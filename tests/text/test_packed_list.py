import pytest
import wordfreq

from app.text.packed_list import PackedList


@pytest.fixture(scope="module")
def lists():
    bands = wordfreq.read_cBpack(wordfreq.available_languages()["hi"])
    plain = {word: wordfreq.cB_to_freq(-number) for number, band in enumerate(bands) for word in band}
    return PackedList(bands), plain


def test_it_has_the_entries_of_the_plain_list_in_their_order(lists):
    packed, plain = lists
    assert list(packed.items()) == list(plain.items())
    assert list(packed.commonest(100).items()) == list(plain.items())[:100]
    assert packed.lowest == min(plain.values())


def test_it_has_no_other_word(lists):
    packed, plain = lists
    first, second = sorted(plain)[40:42]
    for word in ["", "\0", "\U0010ffff", f"{first}\n{second}", f"{first}zzz"]:
        assert word not in packed
        assert packed.get(word) is None


@pytest.mark.parametrize("stem", ["", "क", "प्रति", "zzz", "\U0010ffff"])
def test_words_are_found_by_their_start(lists, stem):
    packed, plain = lists
    assert list(packed.starting_with(stem)) == sorted(word for word in plain if word.startswith(stem))
