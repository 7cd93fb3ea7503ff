"""Gold sets and labels to tables."""
