"""Each reader, as a function that makes one damaged input, reads it and uses the result."""

import io
import json
import shutil
import zipfile
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import damage

from paraphraser_gui import Paraphraser, locations
from paraphraser_gui.builder import compounds_lexicon
from paraphraser_gui.builder.checking import Check
from paraphraser_gui.builder.recipe import read_recipe
from paraphraser_gui.documents import drafts, word_lists
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.word.document import WordDocument
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.pack import LANGUAGES, Pack, shipped_folder
from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.learning import own_texts, versions
from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.passages import passages
from paraphraser_gui.text.quotations import quotations

WORD_SAMPLES = sorted((Path(__file__).parents[2] / "tests/documents/word").glob("*.docx"))
TEXTS = {
    "ja": "昨年度は詳しい調査を行いませんでした。品質管理を見直すことができる。稟議書を上げ、時間をかけた。",
    "en": "The board made a quick decision to run the trial. She bought a steel knife, and looked into the matter.",
}
MARKDOWN = """---\na: b\n---\n# 題\n\n彼は｜走《はし》った［＃傍点］。《《急》》いで<ruby>見<rt>み</rt></ruby>た。\r
> We **made** a [plan](http://a.test/x) with `it`,\n> and ran[^1].\n\n- [x] 「調査を\n  行う」\n\n```\nx\n```\n
a | b\n-|-\n$$\nx\n$$\n[^1]: ｶﾞﾏﾝ&amp;か\u3099まん<br>した。\n"""
LISTS = 'kind,phrase,alternative,note\r\nalternative,走る,駆ける,"a, b"\r\nbanned,utilize,use,\r\nfrozen,run time,,\r\n'
SOURCE = '[[{}]]\npath = "a.txt"\ncredit = "Us"\nlicence = "CC0"\nweight = 2\n'


@cache
def toolkits() -> dict[str, Toolkit]:
    return {code: Toolkit(Pack.shipped(code)) for code in LANGUAGES}


def use(engine: Paraphraser, text: str) -> None:
    for finding in (*engine.suggest(text, all=True), *engine.check(text), engine.lookup(text[:2])):
        json.dumps([(each.score, each.scores, each.why) for each in finding.suggestions], allow_nan=False)


def prose(random: Random, folder: Path) -> None:
    text = damage.text(random, MARKDOWN * random.choice([1, 1, 15]))
    quotations(text)
    for passage in passages(text, markdown=random.random() < 0.5):
        start, end = sorted(random.randint(0, len(passage.text)) for _ in "ab")
        if start < end and (edit := passage.edit(Edit(start, end, "走る it"))):
            assert passage.extent[0] - 1 <= edit.start <= edit.end <= passage.extent[1] + 1


def _excerpt(random: Random, path: Path, separator: str, length: int) -> str:
    first, *rest = path.read_text("utf-8").split(separator)
    start = random.randint(0, max(len(rest) - length, 0))
    return separator.join([first, *rest[start : start + length]])


def _check(random: Random, folder: Path, role: str, separator: str) -> None:
    code = random.choice(["ja"] * 9 + ["en"])  # English takes ten times as long to load
    path = random.choice(sorted((locations.KB / code / role).iterdir()))
    (folder / "a.txt").write_bytes(damage.file(random, _excerpt(random, path, separator, 2)))
    (folder / "recipe.toml").write_text(f'name = "team"\nlanguage = "{code}"\n{SOURCE.format(role)}')
    list(Check(read_recipe(folder / "recipe.toml", folder)).faults())


def lexicon(random: Random, folder: Path) -> None:
    _check(random, folder, "lexicon", "\n")


def patterns(random: Random, folder: Path) -> None:
    _check(random, folder, "patterns", "\n[[")


def compounds(random: Random, folder: Path) -> None:
    source = locations.KB / random.choice(LANGUAGES) / "compounds"
    path = random.choice(sorted(source.iterdir()))
    (spoilt := folder / path.name).write_bytes(damage.file(random, _excerpt(random, path, "\n", 5)))
    json.dumps(compounds_lexicon.read_lexicon([source / "classes.tsv", spoilt]))


def recipe(random: Random, folder: Path) -> None:
    sound = f'name = "team"\nlanguage = "ja"\n{SOURCE.format("lexicon")}{SOURCE.format("corpus")}'
    (folder / "a.txt").touch()
    (folder / "recipe.toml").write_bytes(damage.file(random, sound))
    read_recipe(folder / "recipe.toml", folder).paths("lexicon", "corpus")


def packs(random: Random, folder: Path) -> None:
    code = random.choice(LANGUAGES)
    part = random.choice(sorted(shipped_folder(code).glob("*.sqlite")))
    damage.database(random, Path(shutil.copy(part, folder)))
    with closing(Pack(code, [shipped_folder(code), folder], newest_only=random.random() < 0.5)) as pack:
        use(Paraphraser([Toolkit(pack)]), TEXTS[code])


@cache
def _sound_profile() -> bytes:
    profile, text = Profile(), TEXTS["ja"]
    engine = Paraphraser(list(toolkits().values()), profile=profile)
    first, second, *_ = engine.suggest(text)
    engine.accept(first, first.suggestions[0]), engine.never(second, second.suggestions[0]), engine.keep(second)
    profile.add(*word_lists.decode_word_lists(LISTS.encode(), ""))
    own_texts.learn_text(profile, text, "text", engine.toolkit)
    edited = text.replace("行い", "実施し").replace("かけ", "費やし")
    rules = versions.learn_pair(text, edited, "pair", toolkit_for=engine.toolkit).rules
    own_texts.keep_rules(profile, text, edited, "pair", rules, evidence=True)
    return profile.path.read_bytes()


def profile(random: Random, folder: Path) -> None:
    sound, spoilt = _sound_profile(), Profile(notify=len)
    spoilt.path.write_bytes(sound)
    damage.database(random, spoilt.path)
    use(Paraphraser(list(toolkits().values()), profile=spoilt), TEXTS["ja"])
    json.dumps(spoilt.export())
    spoilt.ban("word")


def csv(random: Random, folder: Path) -> None:
    sound = random.choice(["", "sep=;\n"]) + LISTS.replace(",", random.choice(",;\t"))
    entries = word_lists.decode_word_lists(damage.file(random, sound), "a.csv", random.choice([None, "banned"]))
    assert word_lists.decode_word_lists(word_lists.encode_word_lists(entries), "b.csv") == entries


def draft(random: Random, folder: Path) -> None:
    path = folder / "a.json"
    drafts.write(path, WordDocument.open(WORD_SAMPLES[0]) if random.random() < 0.1 else Document().edited("a\n走る"))
    path.write_bytes(damage.file(random, path.read_text("utf-8") + '[0, 1, ["b", "c"]]\n[2, 2, ["d"]]\n'))
    if document := drafts.read(path):
        document.describe(), document.changed_on_disk(), document.matches_file()
        document.save(folder / ("a.docx" if isinstance(document, WordDocument) else "a.txt"))


def word(random: Random, folder: Path) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(random.choice(WORD_SAMPLES)) as sound, zipfile.ZipFile(packed, "w") as spoilt:
        for name in sound.namelist():
            is_chosen = name.endswith((".xml", ".rels")) and random.random() < (0.9 if "document.x" in name else 0.1)
            spoilt.writestr(name, damage.tree(random, sound.read(name)) if is_chosen else sound.read(name))
    (path := folder / "a.docx").write_bytes(packed.getvalue())
    document = WordDocument.open(path)
    text, guard = document.content.text, document.guard()
    for _ in range(10):
        start, added = random.randint(0, len(text)), random.choice(["", "a", "\n", "走る\nb"])
        end = min(start + random.choice([0, 1, 5, 40]), len(text))
        if not guard.refusal(start, end, added):
            guard.follow(start, end - start, len(added))
            text = text[:start] + added + text[end:]
    replace(document.edited(text, guard.pins(text)), tracked=random.random() < 0.5).save(folder / "b.docx")
    assert WordDocument.open(folder / "b.docx").content.text == text


READERS = {
    reader.__name__: reader
    for reader in (prose, lexicon, patterns, compounds, recipe, packs, profile, csv, draft, word)
}
