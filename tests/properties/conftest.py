import logging

import pytest


class _Raise(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


@pytest.fixture(autouse=True)
def no_sentence_is_skipped():
    """The engine logs a sentence's exception and goes on. Here that is a failure."""
    log, handler = logging.getLogger("paraphraser_gui"), _Raise(logging.WARNING)
    log.addHandler(handler)
    yield
    log.removeHandler(handler)
