"""The one exception that front ends show as it is."""


class ParaphraserError(Exception):
    """Something the user can put right. The message is one line and names the cause."""
