import json

from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.splices import Splice
from paraphraser_gui.documents.text_file import TextFile


def test_format_1_opens(tmp_path):
    record = {"format": 1, "path": "", "digest": "", "text": "a\r\nb\n", "encoding": "cp932", "bom": False}
    (tmp_path / "a.json").write_text(json.dumps(record))
    assert drafts.read(tmp_path / "a.json") == Document(TextFile("a\r\nb\n", "cp932"))


def test_a_draft_cut_short_loses_only_its_last_edit(tmp_path):
    draft, journal = tmp_path / "a.json", drafts.Journal(Document(TextFile("a\r\nb")), ["a", "b"])
    for line in "一", "二", "三\ud800":
        journal.add(Splice(0, 1, [line]))
        journal.write(draft)
    data = draft.read_bytes()
    assert drafts.read(draft).content.text == "三\ud800\r\nb"
    for cut in range(2, 12):
        draft.write_bytes(data[:-cut])
        assert drafts.read(draft).content.text == "二\r\nb"


def test_a_draft_is_written_afresh_when_it_is_long_or_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(drafts, "SPLICE_BYTES", 100)
    draft, journal = tmp_path / "a.json", drafts.Journal(Document(), [""])
    for number in range(50):
        if number == 48:
            draft.unlink()
        journal.add(Splice(0, 1, [str(number)]))
        journal.write(draft)
        assert (drafts.read(draft).content.text, draft.stat().st_size < 250) == (str(number), True)
