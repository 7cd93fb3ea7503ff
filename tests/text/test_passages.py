import pytest

from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.passages import passages
from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH

MARKDOWN = """---
title: made a plan
---
# A heading

```
made a plan

still code
```

| made | a plan |
|---|---|
| in | a table |

<div>
made a plan
</div>

    indented

- An item
  that wraps.

> A quote
> that wraps.

- [x] A task.
- ```
  made a plan
  ```

```
```sh

made a plan
```

$$
made = plan
$$

:::note
> [!TIP]
> A tip.
:::

[plan]: http://a.test "made a plan"

[^1]: A note.
[^2]: 注を付ける。

    More of it.
"""


def texts(document, **options):
    return [passage.text for passage in passages(document, **options)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_only_prose(line_end):
    prose = ["A heading", "An item that wraps.", "A quote that wraps.", "A task.", "A tip."]
    prose += ["A note.", "注を付ける。", "More of it."]
    assert texts(MARKDOWN.replace("\n", line_end), markdown=True) == prose


def test_indentation_is_code_only_in_markdown():
    assert "indented" in texts(MARKDOWN)


def test_a_range_sees_what_the_whole_document_does():
    whole = {passage.extent for passage in passages(MARKDOWN, markdown=True)}
    for offset in range(len(MARKDOWN)):
        found = {passage.extent for passage in passages(MARKDOWN, markdown=True, within=(offset, offset))}
        assert {span for span in whole if span[0] <= offset <= span[1]} <= found <= whole


@pytest.mark.parametrize(
    ("document", "cleaned"),
    [
        ("Call `make build`, see [it](http://a.test/run), **made** a plan", ["Call \ufffc, see it, made a plan"]),
        ("Open https://a.test/run or ./run/it.sh and my_file now.", ["Open \ufffc or \ufffc and \ufffc now."]),
        ("Use 2 * 3 and/or _this_.", ["Use 2 * 3 and/or this."]),
        ("彼は｜走《はし》った。", ["彼は走った。"]),
        ("彼は走《はし》った［＃傍点］。", ["彼は走った。"]),
        ("か\u3099まんしてﾃﾞｰﾀを\0見る。", ["がまんしてデータを見る。"]),
        ("10\u00a0kg  of \ud800rice", ["10 kg of rice"]),
        ("調査を行い\nませんでした。", ["調査を行いませんでした。"]),
        ("Summary\nThe board made a\ndecision.", ["Summary", "The board made a decision."]),
        ("詳細はhttps://a.test/runとhttps://a.test/走る(1)_a を見る。", ["詳細は\ufffcと\ufffc を見る。"]),
        ("Use run.py, make(), --force, @run or C:\\run.", ["Use \ufffc, \ufffc, \ufffc, \ufffc or \ufffc."]),
        ("See [[run it]], [run it][] and [run it][^1]--now.", ["See \ufffc, \ufffc and \ufffc--now."]),
        ("# Press <kbd>run</kbd> {#run-it}", ["Press \ufffc"]),
        ("We \x1b[1mran\x1b[0m<br>it.", ["We ran it."]),
        ("彼は<ruby>走<rt>はし</rt></ruby>った。", ["彼は走った。"]),
        ("We re-\nmade it.", ["We re-made it."]),
        ("We met the\nBoard.", ["We met the Board."]),
        ("Title\u2029we ran\fon a\u2028page", ["Title", "we ran", "on a page"]),
        ("\u3000\n\f\n見た\n\u3000\nので", ["見た", "ので"]),
        (
            "調査の概要\n結果を見ました\n次に進む\n①計画する\n（２）走る",
            ["調査の概要", "結果を見ました", "次に進む", "①計画する", "（２）走る"],
        ),
        ("今回の調査\nを行い、結果を確\n認した。", ["今回の調査を行い、結果を確認した。"]),
        ("＞調査を行い\n＞ました。", ["調査を行いました。"]),
        ("One.\n\n~~~~\n\n<Summary>\nTwo.\n\n~~~sh\ncd ~\n~~~\nThree.", ["One.", "Two.", "Three."]),
        ("".join("  " * level + "- a\n" for level in range(12)) + "\nEnd.", ["a"] * 12 + ["End."]),
        ("", []),
        ("走る。\n\n。\n\n1.5", ["走る。"]),
    ],
)
def test_cleaning(document, cleaned):
    assert texts(document) == cleaned


@pytest.mark.parametrize(
    ("document", "old", "new", "result"),
    [
        ("We **made** a plan.", "made", "drew up", "We **drew up** a plan."),
        ("We **made** a plan.", "made a plan", "planned", None),
        ("We [made a plan](x).", "made a plan", "planned", "We [planned](x)."),
        ("We made `a` plan.", "made \ufffc plan", "planned", None),
        ("We made a\nplan today.", "made a plan", "planned", "We planned\ntoday."),
        ("> We made a\r\n> plan.", "made a plan", "planned", "> We\r\n> planned."),
        ("We carried\nout a test.", "carried out", "ran through", "We ran\nthrough a test."),
        ("調査を行い\nました。", "行いました", "実施しました", "調査を実施\nしました。"),
        ("𠮷田は｜走《はし》った。", "走った", "駆けた", "𠮷田は駆けた。"),
        ("調査《ちょうさ》を行う。", "調査を行う", "調査する", "｜調査《ちょうさ》する。"),
        ("｜走《はし》った。", "走った", "走行した", "走行した。"),
        ("｜走《はし》った。", "走った", "走っていた", "｜走《はし》っていた。"),
        ("行《おこな》った。", "行った", "実行した", "実行した。"),
        ("｜疾走《しっそう》した。", "走した", "駆けた", None),
        ("We made a\u2028plan today.", "made a plan", "planned", "We planned\u2028today."),
        ("We made a<br>plan today.", "made a plan", "planned", "We planned<br>today."),
        ("彼は<ruby>走<rt>はし</rt></ruby>った。", "走った", "駆けた", "彼は駆けた。"),
        ("ﾃﾞｰﾀをか\u3099まんする。", "がまんする", "こらえる", "ﾃﾞｰﾀをこらえる。"),
    ],
)
def test_edits_reach_the_document(document, old, new, result):
    (passage,) = passages(document)
    start = passage.text.index(old)
    edit = passage.edit(Edit(start, start + len(old), new))
    assert (edit and edit.apply(document)) == result


@pytest.mark.parametrize("unit", "aア*[<` 《")
@pytest.mark.parametrize("opening", ["a ", "---\n#"])
def test_a_long_run_ends_in_short_sentences(opening, unit):
    *_, last = found = texts(opening + unit * 100_000 + "\n\nThe end.")
    assert last == "The end."
    assert max(map(len, found)) <= MAX_SENTENCE_LENGTH
