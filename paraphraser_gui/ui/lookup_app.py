"""The running look-up: its window, worker and tray."""

from contextlib import closing

from paraphraser_gui.engine.worker import Job, Worker
from paraphraser_gui.ui import theme
from paraphraser_gui.ui.analysis import Mailbox
from paraphraser_gui.ui.app import create_application, require_display, run_application
from paraphraser_gui.ui.lookup_instance import Instance, Request
from paraphraser_gui.ui.lookup_query import look_up
from paraphraser_gui.ui.lookup_tray import Tray
from paraphraser_gui.ui.lookup_window import LookupWindow
from paraphraser_gui.ui.settings import Settings

_ONE_OF_EACH_LANGUAGE = "make a decision", "調査を行う"


def serve(instance: Instance, request: Request) -> int:
    require_display("the look-up window", "lookup PHRASE")
    with closing(Worker(look_up)) as worker:
        application, settings, mailbox = create_application(), Settings(), Mailbox(worker)

        def apply_theme() -> None:
            theme.apply(application, settings.choice("appearance"))

        apply_theme()
        application.styleHints().colorSchemeChanged.connect(apply_theme)
        application.setQuitOnLastWindowClosed(False)
        window = LookupWindow(mailbox)
        Tray(window, settings).finished.connect(application.exit)
        instance.requested.connect(window.summon)
        instance.listen()
        window.summon(request)
        if not window.is_waiting:  # load the languages while the author finds the keyboard
            for phrase in _ONE_OF_EACH_LANGUAGE:
                mailbox.submit(phrase, Job(phrase, (0, len(phrase))), lambda _: None)
        status = run_application(application)
        settings.flush()
        return status
