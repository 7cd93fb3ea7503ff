"""Corpora, lexicon and votes to a pack. The optional dependencies are imported here alone."""
