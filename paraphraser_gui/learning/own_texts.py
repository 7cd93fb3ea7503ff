"""Learn from the author's own texts, into their profile. `Profile.delete` undoes a source."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile import PAIR, PAIR_JOINT, TEXT, Collocation, LearnedRule, Profile, Source
from paraphraser_gui.learning import versions
from paraphraser_gui.text.passages import passages
from paraphraser_gui.text.sentences import language_of

BATCH_SENTENCES = 64


class Learned(NamedTuple):
    source: Source
    is_new: bool  # False if the profile had this content already, perhaps under another name


def source_name(*paths: Path) -> str:
    """A file, or a draft and its edit, by whatever path it is reached."""
    return PAIR_JOINT.join(str(path.resolve()) for path in paths)


def learn_text(
    profile: Profile,
    text: str,
    name: str,
    toolkit_for: Callable[[str], Toolkit],
    *,
    markdown: bool = False,
    lang: str = "auto",
    progress: Callable[[float], object] = lambda share: None,
) -> Learned:
    """Count a text's collocations, in place of the earlier counts under that name."""
    sentences = [passage.text for passage in passages(text, markdown=markdown)]
    if not sentences:
        raise ParaphraserError(f"{name} has no prose to learn from")
    digest = digest_of(text)
    is_known = _source(profile, TEXT, digest) is not None
    counts = Counter(() if is_known else _collocations(sentences, toolkit_for, lang, progress))
    return _learned(profile, TEXT, digest, profile.learn(TEXT, name, digest, collocations=counts))


def keep_rules(
    profile: Profile,
    draft: str,
    edited: str,
    name: str,
    rules: Iterable[versions.LearnedRule],
    *,
    evidence: bool = False,
) -> Learned:
    """Store those of `versions.learn_pair`'s rules that the author wants; with `evidence`, one sentence pair each."""
    kept = [
        LearnedRule(each.rule, *each.evidence[0][:2]) if evidence and each.evidence else LearnedRule(each.rule)
        for each in rules
    ]
    digest = pair_digest(draft, edited)
    return _learned(profile, PAIR, digest, profile.learn(PAIR, name, digest, rules=kept))


def pair_digest(draft: str, edited: str) -> str:
    return digest_of(digest_of(draft) + digest_of(edited))


def _collocations(
    sentences: Sequence[str], toolkit_for: Callable[[str], Toolkit], lang: str, progress: Callable[[float], object]
) -> Iterator[Collocation]:
    by_language: dict[str, list[str]] = {}
    for text in sentences:
        by_language.setdefault(language_of(text) if lang == "auto" else lang, []).append(text)
    done = 0
    for code, texts in by_language.items():
        language, remaining = toolkit_for(code).language, iter(texts)
        while batch := list(islice(remaining, BATCH_SENTENCES)):
            progress(done / len(sentences))
            done += len(batch)
            for phrase in (phrase for sentence in language.analyse(batch) for phrase in language.phrases(sentence)):
                for argument in phrase.arguments:
                    # A class, such as @person, belongs to no field, and masked code is no noun.
                    if not argument.noun.startswith("@") and any(map(str.isalpha, argument.noun)):
                        yield Collocation(code, argument.noun, argument.slot, " ".join(phrase.predicate))


def digest_of(text: str) -> str:
    """A copy is the same text, whatever its encoding, line ends and wrapping."""
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()


def _source(profile: Profile, kind: str, digest: str) -> Source | None:
    return next((source for source in profile.sources() if (source.kind, source.digest) == (kind, digest)), None)


def _learned(profile: Profile, kind: str, digest: str, is_new: bool) -> Learned:
    if (source := _source(profile, kind, digest)) is None:
        raise ParaphraserError("the profile was reset while learning; learn again")
    return Learned(source, is_new)
