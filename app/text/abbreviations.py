"""Common abbreviations, without their last full stop. Initials and dotted ones such as "U.S." need no list.

ICU's own lists cover seven languages, and hold whole words such as "Job." and "Oktober.".
"""

from functools import cache
from typing import NamedTuple

from app.languages import base_code

_LEADING = {
    "": "dr prof mr mrs vs cf e.g i.e",
    "cs": "ing mgr bc mudr judr doc např tj tzv resp sv",
    "da": "hr fru f.eks bl.a dvs jf ca",
    "de": "hr fr frl bzw ca vgl ggf evtl inkl exkl zzgl sog bspw z.b d.h u.a dipl ing geb gem lt",
    "en": "Ms messrs mt rev hon Gen Gov Sen Rep Col Lt Capt Sgt Pres supt viz approx",
    "es": "sr sra srta sres dra dña lic ing sta sto avda ej",
    "fi": "esim ns mm ks tri",
    "fr": "M MM mme mmes mlle Me pr ste ex env",
    "hu": "pl ill kb ún ifj",
    "it": "sig sigg sig.ra dott dott.ssa prof.ssa avv ing arch geom gent egr es",
    "nl": "dhr mevr mw drs ir ing bijv bv o.a d.w.z ca",
    "no": "hr f.eks bl.a dvs jf ca",
    "pl": "mgr inż hab np tzw tzn m.in ul al św ks płk gen",
    "pt": "sr sra srta dra eng exmo exma av profa ex",
    "ru": "им ул пер просп проф акад тов св напр см ср т.е т.к т.н",
    "sv": "t.ex bl.a dvs jfr ca s.k",
    "tr": "doç av sn yrd örn bkz",
    "uk": "ім вул пров просп проф акад св напр див",
}
_BEFORE_A_NUMBER = {
    "": "fig vol p pp ca tel min max art",
    "de": "nr abs abb kap bd jan feb aug sept okt nov dez",
    "en": "no nos est ed ch sec eq ref jan feb mar apr jun jul aug sep sept oct nov dec",
    "es": "pág págs núm cap",
    "fr": "chap janv févr sept oct nov déc",
    "it": "pag cap",
    "nl": "nr blz",
    "pl": "nr str godz ok",
    "pt": "pág cap núm",
    "ru": "стр рис табл",
    "uk": "стор рис табл",
}
_OTHERS = {
    "": "etc st inc ltd co corp jr sr al",
    "de": "str hrsg mio mrd usw jh std tsd",
    "en": "ave blvd rd dept univ bros eds ft oz lb lbs",
    "es": "ud uds vd vds dpto ee uu",
    "fr": "av bd boul éd",
    "it": "ecc",
    "nl": "enz",
    "pl": "tys itd itp",
    "pt": "ltda",
    "ru": "гг вв руб коп тыс млн млрд др пр обл",
    "uk": "рр ст грн тис млн млрд обл",
}
_ORDINALS_WITH_A_STOP = {"bs", "cs", "da", "de", "et", "fi", "hr", "hu", "is", "lv", "no", "pl", "sk", "sl", "sr", "tr"}


class Abbreviations(NamedTuple):
    leading: frozenset[str]
    """Those that stand before what they refer to, and so end no sentence. One with a capital has it always."""
    before_a_number: frozenset[str]
    """Many of these are whole words elsewhere, as "No." is."""
    others: frozenset[str]
    has_ordinal_stops: bool
    """As in the German "am 3. Oktober"."""

    def leads(self, word: str) -> bool:
        return word in self.leading or word.casefold() in self.leading


@cache
def abbreviations(tag: str) -> Abbreviations:
    code = base_code(tag)
    code = "no" if code in ("nb", "nn") else code
    leading, before_a_number, others = (
        frozenset(f"{table['']} {table.get(code, '')}".split()) for table in (_LEADING, _BEFORE_A_NUMBER, _OTHERS)
    )
    return Abbreviations(leading, before_a_number, others, code in _ORDINALS_WITH_A_STOP)
