"""Documents made of the corpora's set-aside text. They are written to a scratch folder, and never kept."""

from itertools import islice, zip_longest

from paraphraser_gui.builder.shards import corpus_lines
from paraphraser_gui.text.files import read_lines

USUAL = {"ja": 20_000, "en": 10_000}  # characters, words
LABELS = {"ja": "Japanese", "en": "English"}
PASSAGE = 2000  # characters from one corpus before the next has its turn
JAPANESE_PARAGRAPH = 4  # sentences; those corpora have one a line
VERSES, UNSEEN_VERSES = 400, 20_000  # the aligner's constants were set on the verses before


class Texts:
    def __init__(self, data, scratch):
        self.scratch = scratch
        self._data = data
        self._read = {code: [] for code in USUAL}
        self._unread = {code: self._paragraphs(code) for code in USUAL}

    def write(self, name, text):
        (self.scratch / name).write_text(text, "utf-8")
        return self.scratch / name

    def paragraphs(self, code, length, measure=len):
        taken = []
        while length > 0:
            if len(taken) == len(self._read[code]):
                self._read[code].append(next(self._unread[code]))
            taken.append(self._read[code][len(taken)])
            length -= measure(taken[-1])
        return taken

    def document(self, code, times=1, *, one_paragraph=False):
        """The usual length, or a multiple of it."""
        measure = len if code == "ja" else lambda paragraph: len(paragraph.split())
        joint = {"ja": "", "en": " "}[code] if one_paragraph else "\n\n"
        text = joint.join(self.paragraphs(code, round(USUAL[code] * times), measure))
        return self.write(f"{code}-{times}-{one_paragraph}.txt", text + "\n")

    def bilingual(self, length):
        """Markdown with headings, in which the languages take turns."""
        english, japanese = (self.paragraphs(code, length // 2) for code in ("en", "ja"))
        parts = []
        for number in range(chapters := length // (2 * PASSAGE)):
            parts.append(f"## {number + 1}")
            for own in english, japanese:
                parts += own[number * len(own) // chapters : (number + 1) * len(own) // chapters]
        return self.write("bilingual.md", "\n\n".join(parts)[:length])

    def versions(self, times, *, one_paragraph=False):
        """Two translations of the same verses, of about the usual length or a multiple of it."""
        paths = []
        for name in "web", "bsb":
            lines = read_lines(self._data / "en" / "translations" / "bible" / f"{name}.txt.xz")
            verses = islice(lines, UNSEEN_VERSES, UNSEEN_VERSES + VERSES * times)
            paths.append(self.write(f"{name}.txt", (" " if one_paragraph else "\n\n").join(verses)))
        return paths

    def _paragraphs(self, code):
        corpora = (_passages(path, code) for path in sorted((self._data / code / "corpus").iterdir()))
        for turn in zip_longest(*corpora, fillvalue=()):
            for passage in turn:
                yield from passage
        raise SystemExit(f"{self._data / code / 'corpus'} has too little set-aside text")


def _passages(path, code):
    lines = (line.strip() for _, line in corpus_lines(path, set_aside=True) if line.strip())
    passage = []
    while paragraph := "".join(islice(lines, JAPANESE_PARAGRAPH if code == "ja" else 1)):
        passage.append(paragraph)
        if sum(map(len, passage)) >= PASSAGE:
            yield passage
            passage = []
