"""Suggestions as code actions, and the way back from an action's command to its suggestion."""

from dataclasses import dataclass
from itertools import count

from lsprotocol import types

from paraphraser_gui.lsp import wording
from paraphraser_gui.lsp.document import Document
from paraphraser_gui.text.suggestions import Finding, Suggestion

ACCEPT = "paraphraser.accept"
REMEMBERED = 1000


@dataclass(frozen=True, slots=True)
class Offer:
    uri: str
    fingerprint: int  # of the whole text: a document that is opened again counts its versions anew
    finding: Finding
    suggestion: Suggestion

    def is_current(self, document: Document) -> bool:
        return hash(document.text) == self.fingerprint

    def was_applied(self, document: Document) -> bool:
        """The client may run the command before or after it reports the edit, and even when it has refused it."""
        return self.is_current(document) or document.text.startswith(self.suggestion.replacement, self.suggestion.start)


class Actions:
    """An action carries its edit if the client promises to refuse one for an older version. Otherwise its command
    checks the text, and then sends the edit. Neovim is such a client: it applies an edit for version 0 to any text."""

    def __init__(self, client: types.ClientCapabilities) -> None:
        workspace = client.workspace or types.WorkspaceClientCapabilities()
        edits = workspace.workspace_edit or types.WorkspaceEditClientCapabilities()
        self.command_edits = bool(workspace.apply_edit and not edits.document_changes)
        self._versioned = bool(edits.document_changes or edits.resource_operations)
        self._offers: dict[int, Offer] = {}
        self._numbers = count()

    def offer(self, document: Document, finding: Finding, suggestion: Suggestion, kind: str) -> types.CodeAction:
        number = next(self._numbers)
        self._offers[number] = Offer(document.uri, hash(document.text), finding, suggestion)
        self._offers.pop(number - REMEMBERED, None)
        title = wording.title(document.text, finding, suggestion)
        edit = None if self.command_edits else self.edit(document, suggestion)
        return types.CodeAction(title, kind, edit=edit, command=types.Command(title, ACCEPT, arguments=[number]))

    def take(self, number: int) -> Offer | None:
        """Each can be taken once."""
        return self._offers.pop(number, None)

    def edit(self, document: Document, suggestion: Suggestion) -> types.WorkspaceEdit:
        change = types.TextEdit(document.range(suggestion.start, suggestion.end), suggestion.replacement)
        if not self._versioned:
            return types.WorkspaceEdit(changes={document.uri: [change]})
        target = types.OptionalVersionedTextDocumentIdentifier(uri=document.uri, version=document.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, [change])])
