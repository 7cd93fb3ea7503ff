"""What kind of text this is, as far as that changes what is worth a remark."""

from paraphraser_gui.languages.style import Survey

# The least signs of a genre, and the least share of the sentences that must have one.
LEAST_SIGNS, SHARE = 2, 0.25
SPOKEN_SHARE = 0.12
SHORT_TEXT, LONG_TEXT = 10, 30  # in sentences


class Genre:
    def __init__(self) -> None:
        self._sentences = self._legal_sentences = self._legal_formulas = self._manual_sentences = self._spoken = 0

    def see(self, survey: Survey) -> None:
        self._sentences += 1
        self._legal_sentences += survey.legal_formulas > 0
        self._legal_formulas += survey.legal_formulas
        self._manual_sentences += survey.is_manual
        self._spoken += survey.is_spoken

    @property
    def is_short(self) -> bool:
        """So short that a slight fault stands out."""
        return self._sentences <= SHORT_TEXT

    @property
    def is_long(self) -> bool:
        """Long enough to hold other voices, and sentences that are built alike on purpose."""
        return self._sentences >= LONG_TEXT

    @property
    def is_dialogue(self) -> bool:
        """Speech without brackets, whose neighbouring sentences are different people's."""
        return self.is_long and self._spoken >= SPOKEN_SHARE * self._sentences

    @property
    def is_legal(self) -> bool:
        """A statute or a contract, whose wording is prescribed."""
        return self._legal_formulas >= LEAST_SIGNS and self._legal_sentences >= SHARE * self._sentences

    @property
    def is_manual(self) -> bool:
        """A manual or a specification, which says like things in like words."""
        return self._manual_sentences >= max(LEAST_SIGNS, SHARE * self._sentences)
