"""The protocol's methods. Requests are answered here and at once; checks run in the worker."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote, urlsplit

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from paraphraser_gui.documents.text_file import is_markdown
from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.lsp import wording
from paraphraser_gui.lsp.actions import ACCEPT, Actions, Offer
from paraphraser_gui.lsp.checking import Checker, diagnostic
from paraphraser_gui.lsp.document import Document
from paraphraser_gui.lsp.phrases import alternatives, touched
from paraphraser_gui.lsp.settings import Settings
from paraphraser_gui.text.display import one_line

_FIX, _REWRITE = types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorRewrite
_OPENING = 600  # characters
_MARKDOWN_IDS = {"markdown", "gfm", "mdx", "pandoc", "quarto", "rmd"}


class _Protocol(LanguageServerProtocol):
    """Keeps pygls from following edits itself (see lsp/document.py), and from dropping untimely requests."""

    _server: "Server"

    def handle_message(self, message: Any) -> None:
        method = getattr(message, "method", None)
        is_early = self._workspace is None and method != types.INITIALIZE
        if method in (None, types.EXIT) or not (is_early or self._shutdown):
            super().handle_message(message)
        elif hasattr(message, "id"):
            code = types.ErrorCodes.ServerNotInitialized if is_early else types.ErrorCodes.InvalidRequest
            self._send_response(message.id, error=types.ResponseError(code, "the server is not running"))

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        self._server.did_change(params)


class Server(LanguageServer):
    def __init__(self, worker: Worker) -> None:
        super().__init__("paraphraser", version="", protocol_cls=_Protocol)
        self.status = 0
        self._is_shut_down = False
        self._documents: dict[str, Document] = {}
        self._settings = Settings()
        self._told = ""
        self._profile = Profile(notify=self._tell, wait=1)
        self._engine = Paraphraser(profile=self._profile, on_damage=self._tell)
        self._actions = Actions(types.ClientCapabilities())
        self._checker = Checker(worker, self.text_document_publish_diagnostics, self._tell)
        for method, handler, options in (
            (types.INITIALIZE, self._initialize, None),
            (types.WORKSPACE_DID_CHANGE_CONFIGURATION, self._did_change_configuration, None),
            (types.TEXT_DOCUMENT_DID_OPEN, self._did_open, None),
            (types.TEXT_DOCUMENT_DID_CLOSE, self._did_close, None),
            (types.TEXT_DOCUMENT_CODE_ACTION, self._code_actions, types.CodeActionOptions([_FIX, _REWRITE])),
            (types.TEXT_DOCUMENT_HOVER, self._hover, None),
            (types.SHUTDOWN, self._shut_down, None),
            (types.EXIT, self._exit, None),
        ):
            self.feature(method, options)(self._reporting(handler))

        @self.command(ACCEPT)
        async def accept(number: int) -> None:
            await self._accept(number)

    def did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        if document := self._documents.get(params.text_document.uri):
            for change in params.content_changes:
                document = document.changed(change, params.text_document.version)
            self._documents[document.uri] = document
            self._checker.schedule(document, self._settings)

    def _initialize(self, params: types.InitializeParams) -> None:
        self._actions = Actions(params.capabilities)
        self._settings = self._settings.updated(params.initialization_options)

    def _did_change_configuration(self, params: types.DidChangeConfigurationParams) -> None:
        before, self._settings = self._settings, self._settings.updated(params.settings)
        if self._settings != before:
            self._check_all()

    def _did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        markdown = item.language_id in _MARKDOWN_IDS or is_markdown(unquote(urlsplit(item.uri).path))
        encoding = self.workspace.position_encoding or "utf-16"
        document = self._documents[item.uri] = Document(item.uri, item.version, item.text, encoding, markdown)
        self._checker.schedule(document, self._settings)
        # Loads the document's language, before the author asks for anything.
        self._engine.suggest(item.text, lang=self._settings.language, markdown=markdown, within=(0, _OPENING))

    def _did_close(self, params: types.DidCloseTextDocumentParams) -> None:
        self._documents.pop(params.text_document.uri, None)
        self._checker.forget(params.text_document.uri)

    def _code_actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        if not (document := self._documents.get(params.text_document.uri)):
            return []
        start, end = document.span(params.range)
        actions: dict[tuple[int, int, str], types.CodeAction] = {}
        for remark in touched(self._checker.remarks(document), start, end) if _wants(params, _FIX) else ():
            for suggestion in remark.suggestions:
                action = self._actions.offer(document, remark, suggestion, _FIX)
                action.diagnostics = [diagnostic(document, remark)]
                action.is_preferred = suggestion is remark.suggestions[0]
                actions.setdefault((suggestion.start, suggestion.end, suggestion.replacement), action)
        if _wants(params, _REWRITE):
            asked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
            for phrase in alternatives(self._engine, document, self._settings, start, end, asked=asked):
                for suggestion in phrase.suggestions:
                    action = self._actions.offer(document, phrase, suggestion, _REWRITE)
                    actions.setdefault((suggestion.start, suggestion.end, suggestion.replacement), action)
        return list(actions.values())

    def _hover(self, params: types.HoverParams) -> types.Hover | None:
        if not (document := self._documents.get(params.text_document.uri)):
            return None
        offset = document.offset(params.position)
        phrases = alternatives(self._engine, document, self._settings, offset, offset, asked=False)
        fixable = (remark for remark in self._checker.remarks(document) if remark.suggestions)
        if not (finding := next(iter(phrases or touched(fixable, offset, offset)), None)):
            return None
        client = self.client_capabilities.text_document
        markdown = bool(client and client.hover and types.MarkupKind.Markdown in (client.hover.content_format or ()))
        kind = types.MarkupKind.Markdown if markdown else types.MarkupKind.PlainText
        contents = types.MarkupContent(kind, wording.hover(document.text, finding, markdown))
        return types.Hover(contents, document.range(finding.start, finding.end))

    async def _accept(self, number: int) -> None:
        if (offer := self._actions.take(number)) and await self._takes_effect(offer):
            with self._errors_told():
                self._profile.accept(offer.finding, offer.suggestion)
        elif self._actions.command_edits:
            self._show("the text has changed since that was offered, so it was not applied; ask again")

    async def _takes_effect(self, offer: Offer) -> bool:
        if not (document := self._documents.get(offer.uri)):
            return False
        if not self._actions.command_edits:
            return offer.was_applied(document)
        if not offer.is_current(document):
            return False
        edit = types.ApplyWorkspaceEditParams(self._actions.edit(document, offer.suggestion), "Paraphrase")
        return (await self.workspace_apply_edit_async(edit)).applied

    def _check_all(self) -> None:
        for document in self._documents.values():
            self._checker.schedule(document, self._settings)

    def _shut_down(self, _: None) -> None:
        self._is_shut_down = True
        self._checker.stop()

    def _exit(self, _: None) -> None:
        self.status = 0 if self._is_shut_down else 1

    def _reporting(self, handler: Any) -> Any:
        """Also makes a function of a method, since pygls sets attributes on its handlers."""

        def report(params: Any) -> Any:
            with self._errors_told():
                return handler(params)

        return report

    @contextmanager
    def _errors_told(self) -> Iterator[None]:
        try:
            yield
        except ParaphraserError as error:
            self._tell(str(error))

    def _tell(self, trouble: str) -> None:
        """Once: a damaged pack would otherwise be reported at every key."""
        if trouble != self._told:
            self._told = trouble
            self._show(trouble)

    def _show(self, message: str) -> None:
        line = f"Paraphraser: {one_line(message)}"
        self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, line))


def _wants(params: types.CodeActionParams, kind: str) -> bool:
    """Kinds are a hierarchy: "refactor" includes "refactor.rewrite"."""
    only = params.context.only
    return not only or any(not wanted or (kind + ".").startswith(wanted + ".") for wanted in only)
