"""Learning, which runs in an errand's process. It imports no Qt, and the editor loads no engine to read its answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from paraphraser_gui.documents.text_file import is_markdown, read_text
from paraphraser_gui.engine.errand import Reporter
from paraphraser_gui.engine.worker import worker_engine
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile import Profile, ProfileError
from paraphraser_gui.knowledge.rules import Rule


class Compared(NamedTuple):
    """Aligned sentences."""

    draft: str
    edited: str
    edits: tuple[tuple[int, int, str], ...]  # that turn the first into the second


class Proposal(NamedTuple):
    rule: Rule
    readable: str
    evidence: Sequence[Compared]


class Comparison(NamedTuple):
    name: str
    digest: str
    pairs: Sequence[Compared]
    proposals: Sequence[Proposal]


class Counted(NamedTuple):
    path: Path
    collocations: int = 0
    is_new: bool = False
    error: str = ""


def compare(reporter: Reporter, paths: Sequence[Path]) -> Comparison:
    """A draft and its edit, or one Word file with tracked changes. Nothing is stored."""
    from paraphraser_gui.documents import word
    from paraphraser_gui.documents.word.diffing import differences
    from paraphraser_gui.learning.own_texts import pair_digest, source_name
    from paraphraser_gui.learning.versions import learn_pair

    draft, edited = word.versions(*paths) if len(paths) == 1 else map(read_text, paths)
    name, markdown, toolkit = source_name(*paths), any(map(is_markdown, paths)), worker_engine().toolkit
    reporter.progress(0.05)
    lesson = learn_pair(draft, edited, name, markdown=markdown, toolkit_for=toolkit, progress=reporter.stage(0.2, 0.95))
    pairs = {
        pair: Compared(pair.draft, pair.edited, tuple((*edit,) for edit in differences(pair.draft, pair.edited)))
        for pair in lesson.pairs
    }
    proposals = [Proposal(rule, words, [pairs[pair] for pair in evidence]) for rule, words, evidence in lesson.rules]
    return Comparison(name, pair_digest(draft, edited), list(pairs.values()), proposals)


def count(reporter: Reporter, paths: Sequence[Path]) -> None:
    """Each file is stored whole or not at all, and is then reported as a part."""
    from paraphraser_gui.learning.own_texts import learn_text, source_name

    profile, toolkit = Profile(), worker_engine().toolkit
    for index, path in enumerate(paths):
        progress = reporter.stage(index / len(paths), (index + 1) / len(paths))
        try:
            source, is_new = learn_text(
                profile, read_text(path), source_name(path), toolkit, markdown=is_markdown(path), progress=progress
            )
        except ProfileError:
            raise
        except ParaphraserError as error:
            reporter.part(Counted(path, error=str(error)))
        else:
            reporter.part(Counted(path, source.collocations, is_new))
