"""Count how English uses its nouns, in the teacher's parses: the evidence for a rewrite's preposition and article."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.shards import digest, file_digest, shards
from paraphraser_gui.builder.teacher import teacher_parses
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.text.files import read_lines

if TYPE_CHECKING:
    from spacy.tokens import Doc

LEAST_PER_NOUN = 10

_NOUN_TAGS = ("NN", "NNS")
_DETERMINERS = {"": "", "the": "the", "a": "a", "an": "a"}
_VERSION = "1"  # of what is counted

Usage = dict[str, dict[str, int]]


def noun_usage(recipe: Recipe, pack: Pack) -> Usage:
    """The corpus's counts, and under "# hand" for "grenade", that WordNet lists the compound."""
    usage = _pruned(_counted(recipe, pack))
    for wordnet in recipe.paths("wordnet"):
        for line in read_lines(wordnet / "index.noun"):
            *modifiers, head = line.partition(" ")[0].split("_")
            if len(modifiers) == 1 and head in usage and (modifiers[0] in usage or f"~ {modifiers[0]}" in usage[head]):
                usage[head][f"# {modifiers[0]}"] = 1
    return usage


def _counted(recipe: Recipe, pack: Pack) -> Usage:
    """For each noun, the noun or adjective before it ("< olive", "~ crude"), the phrase after it
    ("of the-s member"), and its own forms ("= a"). A form is an article, "-s", both, or "-" for neither.
    """
    corpora, teachers = recipe.paths("corpus"), recipe.paths("teacher")
    if not corpora or not teachers:
        return {}
    path = recipe.cache / f"noun-usage-{digest(_VERSION, file_digest(corpora))}.json"
    if not path.exists():
        path.write_text(json.dumps(_count(corpora, teachers[0], recipe.cache / "parses", pack)), "utf-8")
    usage: Usage = json.loads(path.read_text("utf-8"))
    return usage


def _pruned(usage: Usage) -> Usage:
    """Without rare nouns and single sightings, the commonest first.

    Totals are added before that: of each kind ("of", "="), and of the prepositions before a noun ("> of the-s").
    """
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for noun, counts in usage.items():
        for key, count in counts.items():
            kind, *rest = key.split(" ")
            totals[noun][kind] += count
            if kind.isalpha() and len(rest) == 2:
                totals[rest[1]].update({">": count, f"> {kind} {rest[0]}": count})
    return {
        noun: {key: n for key, n in (totals[noun] + Counter(counts)).most_common() if n > 1 or key[0] == "="}
        for noun, counts in usage.items()
        if noun.isalpha() and sum(counts.values()) >= LEAST_PER_NOUN
    }


def _count(corpora: list[Path], teacher: Path, parses: Path, pack: Pack) -> Usage:
    lemma = cache(Morphology(pack.asset("words")).lemma)
    usage: dict[str, Counter[str]] = defaultdict(Counter)
    for corpus in corpora:
        for shard in shards(corpus):
            for doc in teacher_parses(teacher, shard, parses):
                for noun, kind, other in _sightings(doc):
                    usage[lemma(*noun)][f"{kind} {lemma(*other)}".strip()] += 1
    return {noun: dict(counts) for noun, counts in usage.items()}


def _sightings(doc: "Doc") -> Iterator[tuple[tuple[str, str], str, tuple[str, str]]]:
    name, rows = doc.vocab.strings, doc.to_array(["ORTH", "TAG", "DEP", "HEAD"])
    heads = [index + offset for index, offset in enumerate(rows[:, 3].astype("int64").tolist())]
    words = [(name[orth], name[tag]) for orth, tag in rows[:, :2].tolist()]
    relations = [name[relation] for relation in rows[:, 2].tolist()]
    determiners, described = {}, set()
    for index, (head, relation) in enumerate(zip(heads, relations, strict=True)):
        if relation in ("det", "poss", "nummod"):
            determiners[head] = words[index][0].lower()
        elif index > head and relation in ("prep", "relcl", "acl"):
            described.add(head)  # "the growth of towns" says nothing of "growth" by itself
    for index, word in enumerate(words):
        if word[1] not in _NOUN_TAGS or not word[0].isalpha() or not word[0].islower():
            continue
        before, relation = words[index - 1], relations[index]
        if relation != "compound" and index and relations[index - 1] in ("compound", "amod") and before[0].isalpha():
            yield word, "<" if before[1] in _NOUN_TAGS else "~", before if before[1] in _NOUN_TAGS else (before[0], "")
        determiner = _DETERMINERS.get(determiners.get(index, ""))
        if relation not in ("pobj", "dobj") or determiner is None or index in described:
            continue
        form = f"{determiner}{'-s' if word[1] == 'NNS' else ''}" or "-"
        yield word, f"= {form}", ("", "")
        preposition = heads[index]
        owner = heads[preposition]
        if relation == "pobj" and owner == preposition - 1 and words[owner][1] in _NOUN_TAGS:
            yield words[owner], f"{words[preposition][0].lower()} {form}", word
