"""Review a document: what is worth changing, and why (docs/review.md)."""
