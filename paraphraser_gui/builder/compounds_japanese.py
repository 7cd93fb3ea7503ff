"""Count how Japanese joins its nouns: side by side, by a particle, or as a verbal noun and its argument."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from paraphraser_gui.builder.progress import progress
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.shards import digest, file_digest, shards
from paraphraser_gui.languages.japanese.compounds_terms import runs
from paraphraser_gui.languages.japanese.morphemes import tokenise

MOST_SHARDS = 7  # of one corpus, so that the old and the formulaic ones do not outweigh the rest
LEAST_IN_COMPOUNDS = 7
LEAST_FOR_A_SINGLE_SIGHTING = 60

_VERSION = "2"  # of what is counted
_LINK = re.compile(
    "の|な|[へでと]の|からの|のための|として?の|という|についての|に(?:関する|対する|よる|おける|伴う|基づく)"
    "|する|した|され[るた]|を(?:使った|用いた)"
)
_CASE = re.compile("[をがにでと]|から")
_VERBAL = re.compile("す[るれべ]|し[たてなまよ、]|さ[れせ]|せ[ず]|でき")

Usage = dict[str, dict[str, int]]


def noun_usage(recipe: Recipe) -> Usage:
    """Under a noun: "の 情報" for 情報の before it, "を 情報" for 情報を before its verb, "< 情報" for a compound.

    Totals stand under the link alone, and under "> の" for the earlier noun. "=" counts it alone, "=する" as a verb.
    The noun "" has the totals of all nouns.
    """
    corpora = recipe.paths("corpus")
    path = recipe.cache / f"noun-usage-{digest(_VERSION, file_digest(corpora))}.json"
    if not path.exists():
        recipe.cache.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(_count(corpora), ensure_ascii=False), "utf-8")
    return _pruned(json.loads(path.read_text("utf-8")))


def _pruned(usage: Usage) -> Usage:
    """With totals, and without the nouns and pairs that are unlikely to make a compound."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for noun, counts in usage.items():
        for key, count in counts.items():
            link, _, other = key.partition(" ")
            totals[noun][link] += count
            if other:
                totals[other][f"> {link}"] += count
    common = {noun for noun, own in totals.items() if noun.isalpha() and own["<"] + own["> <"] >= LEAST_IN_COMPOUNDS}

    def is_telling(noun: str, key: str, count: int) -> bool:
        link, _, other = key.partition(" ")
        if other not in common:
            return False
        in_compounds = min(totals[noun]["<"], totals[other]["> <"])
        is_compound = f"< {other}" in usage[noun]
        if count > 1:
            return in_compounds > 4 or is_compound
        return link != "<" and (is_compound or in_compounds >= LEAST_FOR_A_SINGLE_SIGHTING)

    overall: Counter[str] = Counter()
    for noun in common:
        overall.update(totals[noun])
    return {"": dict(sorted(overall.items()))} | {
        noun: dict(totals[noun])
        | {key: count for key, count in usage.get(noun, {}).items() if is_telling(noun, key, count)}
        for noun in common
    }


def _count(corpora: list[Path]) -> Usage:
    usage: dict[str, Counter[str]] = defaultdict(Counter)
    for corpus in progress(corpora, "Counting nouns", lambda path: path.name):
        parts = list(shards(corpus))
        for part in parts[:: -(-len(parts) // MOST_SHARDS) or 1]:
            for sentence in dict.fromkeys(part):
                for noun, key in _sightings(sentence):
                    usage[noun][key] += 1
    return {noun: dict(counts) for noun, counts in usage.items()}


def _sightings(sentence: str) -> Iterator[tuple[str, str]]:
    words = tokenise(sentence)
    texts, before = [word.text for word in words], None
    for run in runs(words):
        first, last = run[0], run[-1]
        is_verb = _VERBAL.match("".join(texts[last.last + 1 : last.last + 3]))
        for modifier, head in pairwise(run):
            yield head.lemma, f"< {modifier.lemma}"
        if len(run) == 1:
            yield first.lemma, "=する" if is_verb else "="
            if before and (_CASE if is_verb else _LINK).fullmatch(
                link := "".join(texts[before.last + 1 : first.first])
            ):
                yield first.lemma, f"{link} {before.lemma}"
        before = last
