"""The real server, over its standard input and output."""

import pytest
from markdown_it import MarkdownIt

from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.lsp import wording
from paraphraser_gui.lsp.checking import MAX_LENGTH
from paraphraser_gui.text.suggestions import Finding, Suggestion

JAPANESE = "😀𠮷田は調査を行いませんでした。"
ENGLISH = "The board made a decision."
REPETITIVE = "We bought a car. They bought a house. She bought a boat."
VERSIONED = {"workspace": {"applyEdit": True, "workspaceEdit": {"documentChanges": True}}}
UNVERSIONED = {"workspace": {"applyEdit": True}}


def votes(client):
    return len(Profile(client.home / "profile.sqlite").votes())


@pytest.mark.parametrize(("encoding", "capabilities"), [("utf-8", UNVERSIONED), ("utf-16", {}), ("utf-32", VERSIONED)])
def test_an_action_changes_the_right_text_after_edits_and_is_one_vote(start, encoding, capabilities):
    client = start(encoding=encoding, capabilities=capabilities)
    assert (client.capabilities["positionEncoding"], client.capabilities["textDocumentSync"]["change"]) == (encoding, 2)
    client.open("一\u2028二\f三\r\n\r\n😀調査を行いました。\r\n")
    client.change(10, 10, "𠮷田は")
    client.change(client.text.index("ました"), client.text.index("。"), "ませんでした")
    client.change(0, 1, "🎉\r\n")
    action = client.action("行い", "調査しませんでした")
    assert votes(client) == 0
    client.accept(action)
    assert client.text == "🎉\r\n\u2028二\f三\r\n\r\n😀𠮷田は調査しませんでした。\r\n"
    action.pop("edit", None)
    client.accept(action)
    assert votes(client) == 1


@pytest.mark.parametrize("capabilities", [VERSIONED, UNVERSIONED])
def test_a_stale_action_changes_nothing_and_is_no_vote(start, capabilities):
    client = start(capabilities=capabilities)
    client.open(JAPANESE)
    action = client.action("行い", "調査しませんでした")
    client.change(0, 0, "昨年は")
    client.accept(action)
    assert (client.text, votes(client)) == ("昨年は" + JAPANESE, 0)
    if capabilities is UNVERSIONED:
        assert "has changed" in client.wait_for("window/showMessage")["message"]
        client.refuses_edits = True
        client.accept(client.action("行い", "調査しませんでした"))
        assert votes(client) == 0


def test_a_cursor_means_its_phrase_and_a_selection_all_that_it_touches(client):
    def phrases(words, **context):
        actions = client.actions(words, **{"only": ["refactor"], **context})
        return {action["title"].split(" → ")[0] for action in actions}

    client.open("We bought a car. The board made a decision.")
    assert phrases("made") == {"made a decision"}
    assert phrases(client.text, selected=True) >= {"bought a car", "made a decision"}
    assert phrases("board") == {"board"}
    assert phrases("board", triggerKind=2) == phrases("made", only=["source"]) == set()


@pytest.mark.parametrize(
    ("name", "language", "is_prose"),
    [("a.txt", "plaintext", True), ("a.txt", "markdown", False), ("%E6%96%87.MD", "", False)],
)
def test_markdown_is_known_by_language_or_name(client, name, language, is_prose):
    client.open(f"Title\n\n    {ENGLISH}\n", name, language)
    assert bool(client.actions("made")) == is_prose


@pytest.mark.parametrize(("opening", "is_prose"), [("", True), ("```\n", False)])
def test_far_into_a_text_without_blank_lines(client, opening, is_prose):
    client.open(opening + "　雨だ。\n" * 1000 + JAPANESE)
    edits = [action["edit"]["documentChanges"][0]["edits"][0] for action in client.actions("行い")]
    assert bool(edits) == is_prose
    assert all(edit["range"]["start"]["line"] == 1000 for edit in edits)


def test_hover_gives_scores_and_notes(client):
    client.open(f"😀 {ENGLISH}")
    hover = client.hover("made")
    assert client.text[slice(*client.span(hover["range"]))] == "made a decision"
    assert hover["contents"]["kind"] == "markdown"
    assert "**decided** overall " in hover["contents"]["value"]
    assert client.hover("The") is None


@pytest.mark.parametrize("text", ["<img src=x> *a* _b_ `c` &amp; \\", "[a](http://a.test) ![b](c)", "a\n\n# b"])
def test_text_in_a_hover_stays_text(text):
    suggestion = Suggestion(0, len(text), text, 0.5, sense=text, note=text, why=(text,))
    markdown = wording.hover(text, Finding(0, len(text), text, "en", "predicate", (suggestion,)), markdown=True)
    inline = [child for token in MarkdownIt().parse(markdown) for child in token.children or ()]
    assert {token.type for token in inline} == {"text", "strong_open", "strong_close"}
    assert "".join(token.content for token in inline).count(" ".join(text.split())) == 5


def test_hints_come_with_fixes_and_go_with_the_fault(client):
    client.open(f"😀 {REPETITIVE}")
    (hint,) = client.hints()
    assert (hint["severity"], client.text[slice(*client.span(hint["range"]))]) == (4, "bought")
    assert (hint["code"], "3 times" in hint["message"]) == ("repeated-predicate", True)
    fix = client.actions("bought a boat", only=["quickfix"])[0]
    assert (fix["kind"], fix["diagnostics"], fix["isPreferred"]) == ("quickfix", [hint], True)
    titles = [action["title"] for action in client.actions("bought a boat")]
    assert len(titles) == len(set(titles))
    client.apply(fix["edit"])
    assert client.text == "😀 We bought a car. They bought a house. She purchased a boat."
    assert client.actions("purchased", only=["quickfix"]) == client.hints() == []


def test_closing_clears_the_hints(client):
    client.open(REPETITIVE)
    assert client.hints()
    client.notify("textDocument/didClose", {"textDocument": {"uri": client.uri}})
    client.wait_for("textDocument/publishDiagnostics", uri=client.uri, diagnostics=[])
    assert client.actions("bought a boat") == []


def test_a_very_long_document_has_actions_but_no_hints(client):
    client.open(f"{ENGLISH}\n\n" * (MAX_LENGTH // len(ENGLISH)))
    assert client.action("made", "decided")
    assert client.hints() == []
    assert "500,000" in client.wait_for("window/showMessage")["message"]


def test_settings(start):
    def first(settings):
        client.notify("workspace/didChangeConfiguration", {"settings": settings})
        return "".join(action["title"] for action in client.actions("見ました", only=["refactor"])[:1])

    client = start(options={"tone": "humble"})
    client.open("資料を見ました。")
    assert "拝見しました" in first(None)
    assert "ご覧になりました" in first({"paraphraser": {"tone": "honorific"}, "other": {"tone": 1}})
    assert "ご覧になりました" in first({"tone": ["rude"]})
    assert "tone must be one of" in client.wait_for("window/showMessage")["message"]
    assert first({"language": "en"}) == ""


def test_a_profile_that_cannot_be_written_costs_only_the_vote(start, home):
    (home / "profile.sqlite").mkdir(parents=True)
    client = start(capabilities=UNVERSIONED)
    client.open(JAPANESE)
    client.accept(client.action("行い", "調査しませんでした"))
    assert client.text == "😀𠮷田は調査しませんでした。"
    assert "profile" in client.wait_for("window/showMessage")["message"]


def test_a_request_after_shutdown_is_refused(start):
    client = start()
    client.request("shutdown")
    client._send(id="late", method="shutdown")
    assert client.receive()["error"]["code"] == -32600  # InvalidRequest


@pytest.mark.parametrize(("ending", "status"), [(["shutdown", "exit"], 0), (["exit"], 1), ([], 0)])
def test_it_exits_cleanly_and_writes_only_protocol(start, capfd, ending, status):
    noisy = "import atexit, os; atexit.register(os.write, 1, b'noise'); from paraphraser_gui.cli import main; main()"
    client = start(command=("-c", noisy))
    client.open(JAPANESE)
    for method in ending:
        (client.request if method == "shutdown" else client.notify)(method)
    assert (client.process.wait(60) if ending else client.close()) == status
    while client.receive():
        pass
    assert capfd.readouterr().err == "noise"
