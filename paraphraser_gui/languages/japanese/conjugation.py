"""The forms of one inflecting word. `None` is a form that the word does not have."""

from typing import NamedTuple

_VERB_FORMS = (
    *("plain", "irrealis", "continuative", "te", "conditional", "volitional", "imperative"),
    *("passive", "causative", "potential"),
)


def _verb(endings: str) -> dict[str, str]:
    forms = {
        form: ending.strip("_") for form, ending in zip(_VERB_FORMS, endings.split(), strict=True) if ending != "-"
    }
    past = forms["te"][:-1] + ("だ" if forms["te"].endswith("で") else "た")
    return forms | {"past": past, "polite": forms["continuative"], "classical": forms["irrealis"]}


def _godan(row: str, te: str) -> dict[str, str]:
    a, i, u, e, o = tuple(row)
    return _verb(f"{u} {a} {i} {te} {e}ば {o}う {e} {a}れ {a}せ {e}")


def _other(plain: str, past: str, te: str, **more: str) -> dict[str, str]:
    return {"plain": plain, "past": past, "te": te, **more}


_RA = _godan("らりるれろ", "って")
_SURU = _verb("する し し して すれば しよう しろ され させ でき") | {"classical": "せ", "terminal": "す"}
_VERBS = {
    "う": _godan("わいうえお", "って"),
    "く": _godan("かきくけこ", "いて"),
    "ぐ": _godan("がぎぐげご", "いで"),
    "す": _godan("さしすせそ", "して"),
    "つ": _godan("たちつてと", "って"),
    "ぬ": _godan("なにぬねの", "んで"),
    "ぶ": _godan("ばびぶべぼ", "んで"),
    "む": _godan("まみむめも", "んで"),
    "る": _RA,
    "行く": _godan("かきくけこ", "って"),
    "問う": _godan("わいうえお", "うて"),
    "ある": _verb("る ら り って れば ろう れ - - -"),
    "なさる": _RA | {"polite": "い", "imperative": "い"},
    "一段": _verb("る _ _ て れば よう ろ られ させ られ"),
    "くれる": _verb("る _ _ て れば よう _ - - -"),
    "来る": _verb("る _ _ て れば よう い られ させ られ"),
    "くる": _verb("くる こ き きて くれば こよう こい こられ こさせ こられ"),
    "する": _SURU,
    "愛する": _verb("する さ し して すれば そう せよ され - せ"),
    "達する": _verb("する し し して すれば しよう せよ せられ させ -") | {"classical": "せ", "terminal": "す"},
    "ずる": _verb("ずる じ じ じて ずれば じよう じろ じられ じさせ じられ") | {"classical": "ぜ"},
}
_I = _other("い", "かった", "くて", continuative="く", adverbial="く", conditional="ければ", bare="い", stem="")
_ENDINGS = _VERBS | {
    "い": _I,
    "ない": _I,
    "いい": {form: "よ" + ending for form, ending in _I.items()} | {"plain": "いい", "bare": "いい"},
    "だ": _other("だ", "だった", "で", continuative="で", adverbial="に", conditional="ならば", attributive="な")
    | {"bare": "", "stem": ""},
    "ます": _other("ます", "ました", "まして", volitional="ましょう", imperative="ませ"),
    "ません": _other("ません", "ませんでした", "ませんで"),
    "です": _other("です", "でした", "でして"),
    "いです": {"plain": "いです", "past": "かったです"},
}
_ONE_KANJI_ICHIDAN = "見出得寝着似経居煮射診観看視獲鋳干寐来"
_LIKE_TASSURU = "達発察罰接決脱滅律屈失熱欲徹喫逸絶反関面瀕"


class Word(NamedTuple):
    stem: str  # the part that never changes
    kind: str  # its paradigm, named after a typical member

    @property
    def is_verb(self) -> bool:
        return self.kind in _VERBS

    @property
    def text(self) -> str:
        return self.stem + _ENDINGS[self.kind]["plain"]

    def form(self, name: str) -> str | None:
        endings = _ENDINGS[self.kind]
        ending = endings.get(name, endings["plain"] if name in ("attributive", "bare", "terminal") else None)
        return None if ending is None else self.stem + ending


def as_conjugated(text: str, base: str, conjugation: str) -> tuple[str, str]:
    """A word's base and conjugation. UniDic takes 感じ for a form of 感ずる, where its author means 感じる."""
    return (f"{base[:-2]}じる", "上一段") if base.endswith("ずる") and "じ" in text else (base, conjugation)


def word_of(base: str, lemma: str, conjugation: str) -> Word | None:
    """The word that has this dictionary form, UniDic lemma and cType. Classical types have none."""
    kind = _kind(base, lemma, conjugation)
    if kind is None or not base.endswith(plain := _ENDINGS[kind]["plain"]):
        return None
    return Word(base.removesuffix(plain), kind)


def _kind(base: str, lemma: str, conjugation: str) -> str | None:
    if base.endswith(("混じる", "交じる")):
        return "る"
    if conjugation.startswith("五段"):
        if lemma == "有る":
            return "ある"
        if lemma in ("為さる", "下さる", "いらっしゃる", "仰る", "御座る"):
            return "なさる"
        if base.endswith(("行く", "逝く", "往く")) or (lemma.endswith("行く") and base.endswith(("いく", "ゆく"))):
            return "行く"
        return "問う" if lemma in ("問う", "請う", "乞う") else base[-1] if base[-1] in _VERBS else None
    if conjugation.startswith(("上一段", "下一段")):
        if base[-2:-1] > "ヶ" and base[-2] not in _ONE_KANJI_ICHIDAN:
            return "る"
        return "くれる" if lemma == "呉れる" else "一段"
    if conjugation == "カ行変格":
        return "くる" if base.endswith("くる") else "来る"
    if conjugation == "サ行変格":
        if base.endswith("ずる"):
            return "ずる"
        return "する" if len(base) != 3 else "達する" if base[0] in _LIKE_TASSURU else "愛する"
    if conjugation == "形容詞":
        return "いい" if base.endswith("いい") and lemma.endswith("良い") else "い"
    return None
