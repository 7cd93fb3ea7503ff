"""Immutable values, and which parts of a text are prose."""
