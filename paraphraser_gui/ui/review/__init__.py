"""The review panel (docs/review.md)."""
