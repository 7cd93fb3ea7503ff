"""Parse English with the teacher, a full-size spaCy model, and keep the parses."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from paraphraser_gui.builder.shards import digest

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc


@cache
def load_teacher(model: Path) -> "Language":
    import spacy

    return spacy.load(model, exclude=["ner", "lemmatizer", "attribute_ruler", "senter"])


def teacher_parses(model: Path, sentences: list[str], folder: Path) -> Iterator["Doc"]:
    """One parse per sentence. They serve both counting and training, so they are cached in `folder`."""
    from spacy.tokens import DocBin

    teacher = load_teacher(model)
    path = folder / f"{digest(teacher.meta['name'], teacher.meta['version'], *sentences)}.spacy"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        DocBin(["ORTH", "TAG", "HEAD", "DEP"], docs=teacher.pipe(sentences, batch_size=128)).to_disk(unfinished)
        unfinished.replace(path)
    return DocBin().from_disk(path).get_docs(teacher.vocab)
