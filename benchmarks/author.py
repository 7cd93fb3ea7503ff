"""How often a simulated author finds their choice first, after three choices in a sense.

    author.py RECIPE SOURCES [SENTENCES]

The sentences are set-aside corpus text. In each sense the author votes on the first three phrases where they have a
choice, and every later phrase, which is in another sentence, is a test.
"""

import random
import sys
import tempfile
from collections import Counter, defaultdict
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
SENTENCES = 1_000


def one_favourite(favourites, key, offered, available):
    """Any of those first seen in the sense, however weak. No choice where it cannot stand."""
    favourite = favourites.setdefault(key, random.Random(key).choice(offered).name)
    return next((each for each in available if each.name == favourite), None)


def own_order(_, key, offered, available):
    """The best on offer, by a fixed random order of all wordings, including those never seen before."""
    return max(offered, key=lambda each: random.Random(f"{key} {each.name}").random())


def simulate(engine, untaught, taste, options):
    favourites, votes, tally, tested = {}, defaultdict(list), Counter(), set()
    for text, before in untaught.items():
        lessons = {}
        for found in engine.suggest(text, **options):
            shipped, key = before[found.start, found.end, found.kind], found.suggestions[0].sense_key
            if len(shipped) < 2:
                continue
            choice = taste(favourites, key, shipped[:OFFERED], shipped)
            if len(votes[key]) >= CHOICES:
                tested.add(key)
                tally["phrases"] += 1
                tally["with a choice"] += choice is not None
                tally["chosen before"] += bool(choice and choice.name in votes[key])
                tally["first"] += bool(choice and choice.name == found.suggestions[0].name)
                tally["first with no profile"] += bool(choice and choice.name == shipped[0].name)
            elif choice:
                lessons[key] = found, choice
        for key, (found, choice) in lessons.items():
            engine.accept(replace(found, suggestions=found.suggestions[:OFFERED]), choice)
            votes[key].append(choice.name)
    return {"senses": len(tested), **tally}


def main(recipe, sources, size=SENTENCES):
    toolkit, unseen, _ = sentences(recipe, sources, "4567")
    own = (passage.text for *_, passage in unseen if language_of(passage.text) == toolkit.language.code)
    options = {"lang": toolkit.language.code, "top": EVERY, "all": True}
    with tempfile.TemporaryDirectory() as folder:
        engine = Paraphraser([toolkit], profile=Profile(Path(folder, "profile.sqlite")))
        untaught = {
            text: {(found.start, found.end, found.kind): found.suggestions for found in engine.suggest(text, **options)}
            for text in islice(own, int(size))
        }
        for taste in (one_favourite, own_order):
            print(taste.__name__, simulate(engine, untaught, taste, options))
            engine.profile.reset()


if __name__ == "__main__":
    main(*sys.argv[1:])
