"""From a text to ranked suggestions."""
