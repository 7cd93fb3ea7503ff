"""Count what the models need to know about a text."""
