"""How often a simulated author finds their choice first, after three choices in a sense.

    author.py RECIPE SOURCES [SENTENCES]

The sentences are set-aside corpus text. In each sense the author votes on the first three phrases where they have a
choice, and every later phrase, which is in another sentence, is a test.
"""

import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

from judging import sentences

from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.text.sentences import language_of

CHOICES = 3
OFFERED = 9  # as in the editor, with "More" open
EVERY = 100
SENTENCES = 3_000


def one_favourite(favourites, key, offered, available):
    """Any of those first seen in the sense, however weak. No choice where it cannot stand."""
    favourite = favourites.setdefault(key, random.Random(key).choice(offered).name)
    return next((each for each in available if each.name == favourite), None)


def own_order(_, key, offered, available):
    """The best on offer, by a fixed random order of all wordings, including those never seen before."""
    return max(offered, key=lambda each: random.Random(f"{key} {each.name}").random())


def simulate(toolkit, texts, taste):
    with tempfile.TemporaryDirectory() as folder:
        engine = Paraphraser([toolkit], profile=Profile(Path(folder, "profile.sqlite")))
        untaught, options = Paraphraser([toolkit]), {"lang": toolkit.language.code, "top": EVERY, "all": True}
        favourites, votes, tally, tested = {}, Counter(), Counter(), set()
        for text in texts:
            before = {(found.start, found.end, found.kind): found for found in untaught.suggest(text, **options)}
            lessons = {}
            for found in engine.suggest(text, **options):
                shipped, key = before[found.start, found.end, found.kind].suggestions, found.suggestions[0].sense_key
                if len(shipped) < 2:
                    continue
                choice = taste(favourites, key, shipped[:OFFERED], shipped)
                if votes[key] >= CHOICES:
                    tested.add(key)
                    tally["phrases"] += 1
                    tally["possible"] += choice is not None
                    tally["first"] += bool(choice and choice.name == found.suggestions[0].name)
                    tally["untaught"] += bool(choice and choice.name == shipped[0].name)
                elif choice:
                    lessons[key] = found, choice
            for key, (found, choice) in lessons.items():
                engine.accept(replace(found, suggestions=found.suggestions[:OFFERED]), choice)
                votes[key] += 1
    return tally, len(tested)


def main(recipe, sources, size=SENTENCES):
    toolkit, unseen, _ = sentences(recipe, sources, "01234567")
    own = (passage.text for *_, passage in unseen if language_of(passage.text) == toolkit.language.code)
    texts = list(dict.fromkeys(islice(own, int(size))))
    for taste in (one_favourite, own_order):
        tally, senses = simulate(toolkit, texts, taste)
        print(
            f"{taste.__name__}: {senses} senses, {tally['phrases']} phrases, a choice in {tally['possible']}; "
            f"first in {tally['first'] / tally['possible']:.1%} of those "
            f"(no profile: {tally['untaught'] / tally['possible']:.1%}), {tally['first'] / tally['phrases']:.1%} of all"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
