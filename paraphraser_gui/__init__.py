"""An offline writing assistant for Japanese and English."""

from typing import TYPE_CHECKING, Any

from paraphraser_gui.errors import ParaphraserError

if TYPE_CHECKING:
    from paraphraser_gui.engine.paraphraser import Paraphraser

__all__ = ["Paraphraser", "ParaphraserError"]


def __getattr__(name: str) -> Any:
    # The editor's own process imports this package too, and must not wait for numpy.
    if name == "Paraphraser":
        from paraphraser_gui.engine.paraphraser import Paraphraser

        return Paraphraser
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
