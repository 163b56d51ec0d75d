"""Common abbreviations, without their last full stop. Initials and dotted ones such as "U.S." need no list.

ICU's own lists cover seven languages, and hold whole words such as "Job." and "Oktober.".
"""

from functools import cache
from typing import NamedTuple

from langcodes import Language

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
_OTHERS = {
    "": "etc st inc ltd co corp jr sr fig vol pp ca al tel min max",
    "de": "nr str abs abb kap art bd hrsg mio mrd usw jh std tsd jan feb aug sept okt nov dez",
    "en": "no nos ave blvd rd dept univ bros est ed eds ch sec eq ref ft oz lb lbs "
    "jan feb mar apr jun jul aug sep sept oct nov dec",
    "es": "ud uds vd vds pág págs núm art cap dpto ee uu",
    "fr": "av bd boul art chap éd janv févr sept oct nov déc",
    "it": "pag art cap ecc",
    "nl": "nr blz enz art",
    "pl": "nr str godz tys itd itp ok",
    "pt": "pág art cap núm ltda",
    "ru": "гг вв руб коп тыс млн млрд стр рис табл др пр обл",
    "uk": "рр ст грн тис млн млрд стор рис табл обл",
}
_ORDINALS_WITH_A_STOP = {"bs", "cs", "da", "de", "et", "fi", "hr", "hu", "is", "lv", "no", "pl", "sk", "sl", "sr", "tr"}


class Abbreviations(NamedTuple):
    leading: frozenset[str]
    """Those that stand before what they refer to, and so end no sentence. One with a capital has it always."""
    others: frozenset[str]
    has_ordinal_stops: bool
    """As in the German "am 3. Oktober"."""

    def leads(self, word: str) -> bool:
        return word in self.leading or word.casefold() in self.leading


@cache
def abbreviations(tag: str) -> Abbreviations:
    code = Language.get(tag).language or ""
    code = "no" if code in ("nb", "nn") else code
    leading, others = (frozenset(f"{table['']} {table.get(code, '')}".split()) for table in (_LEADING, _OTHERS))
    return Abbreviations(leading, others, code in _ORDINALS_WITH_A_STOP)
