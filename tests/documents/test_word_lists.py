import pytest

from paraphraser_gui import ParaphraserError
from paraphraser_gui.documents.word_lists import MAX_ROWS, decode_word_lists, encode_word_lists
from paraphraser_gui.knowledge.profile import Entry

CLEAN = "kind,phrase,alternative,note\nalternative,実施する,行う,社内の表記に合わせる\nbanned,make use of,,\n"
ENTRIES = [Entry("alternative", "実施する", "行う", "社内の表記に合わせる"), Entry("banned", "make use of")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "sep=;\r\n" + CLEAN.replace(",", ";"),
        "sep=~\n" + CLEAN.replace(",", "~"),
        CLEAN.replace("kind,phrase", "KIND,Phrase").replace("banned", "Banned"),
        "House style; 2nd edition,,,\n,,,\n\n" + CLEAN + ",,,\n\n",
        CLEAN.partition("\n")[2],
        CLEAN + CLEAN.partition("\n")[0],
        "番号,メモ,語句,言い換え,種類\n1,社内の表記に合わせる,実施する,行う,\n2,,make use of,,禁止\n",
    ],
)
def test_variations_read_alike(text, encoding):
    assert decode_word_lists(text.encode(encoding), "a.csv") == ENTRIES


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-ish", "@me", "＝A1", "'=x", "''-x", "3/4", "007", "true"])
def test_what_a_spreadsheet_would_change_stays_text(cell):
    data = encode_word_lists([entry := Entry("alternative", cell, '\'tis, "so"', cell)])
    assert data.decode("utf-8-sig").splitlines()[1].startswith(f"alternative,'{cell},")
    assert decode_word_lists(data, "a.csv") == [entry]


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("utilize\nword\n", "banned", [("banned", "utilize", "", ""), ("banned", "word", "", "")]),
        ("Term\nAcme\n", "frozen", [("frozen", "Acme", "", "")]),
        ("utilize;use\n", "alternative", [("alternative", "utilize", "use", "")]),
        ("banned,utilize,use\n", None, [("banned", "utilize", "", ""), ("alternative", "utilize", "use", "")]),
    ],
)
def test_plain_lists(text, kind, expected):
    assert decode_word_lists(text.encode(), "a.csv", kind) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("utilize,use\n", "no header"),
        (CLEAN + "loved,a\n", "a.csv:4: the kind must be"),
        ("sep=,\n" + CLEAN + "banned,a,,b,c\n", "a.csv:5: 5 cells for 4 columns"),
        (CLEAN + 'banned,"a\nbanned,b\n', "a.csv:4: a quotation mark"),
        ("phrase,alternative\nutilize,\n", "a.csv:2: 'utilize' has no alternative"),
        ("phrase,word\na,b\n", "same meaning"),
        ("PK\x03\x04", "workbook"),
        pytest.param(CLEAN + "banned,a\n" * (MAX_ROWS + 40), "limit", id="long"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(ParaphraserError, match=message):
        decode_word_lists(text.encode(), "a.csv")
