import pytest


@pytest.fixture
def found(engine):
    """Each remark of one rule, as its words and the text that its first alternative leaves."""

    def found(rule, text, **options):
        remarks = [remark for remark in engine.check(text, **options) if remark.rule == rule]
        assert all(text[remark.start : remark.end] == remark.text for remark in remarks)
        return [(remark.text, remark.suggestions[0].apply(text) if remark.suggestions else None) for remark in remarks]

    return found
