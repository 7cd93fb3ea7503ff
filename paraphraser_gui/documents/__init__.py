"""Open, save and recover the author's files."""
