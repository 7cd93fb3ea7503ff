"""What the author can set, from `initializationOptions` or `workspace/didChangeConfiguration`."""

from dataclasses import dataclass, replace

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import LANGUAGES
from paraphraser_gui.text.suggestions import TONES

_CHOICES = {"tone": TONES, "language": ("auto", *LANGUAGES)}


@dataclass(frozen=True, slots=True)
class Settings:
    tone: str = "any"
    language: str = "auto"

    def updated(self, given: object) -> "Settings":
        """The keys may stand bare or under "paraphraser". Others are ignored: some clients send every server's."""
        section = given.get("paraphraser", given) if isinstance(given, dict) else None
        if not isinstance(section, dict):
            return self
        values = {name: section[name] for name in _CHOICES if section.get(name) is not None}
        for name, value in values.items():
            if value not in _CHOICES[name]:
                raise ParaphraserError(f"the {name} must be one of {', '.join(_CHOICES[name])}, not {value!r}")
        return replace(self, **values)
