"""Measurements made in a program that uses the API."""

from pathlib import Path

from running import answer

from paraphraser_gui import Paraphraser


def stream(path):
    return sum(1 for _ in Paraphraser().stream(Path(path).read_text("utf-8")))


if __name__ == "__main__":
    answer([stream])
