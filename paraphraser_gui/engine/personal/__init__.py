"""The author's taste, laid over the shipped suggestions (docs/profile.md)."""
