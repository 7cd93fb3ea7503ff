from dataclasses import replace

import pytest

from paraphraser_gui.knowledge.senses import COLUMNS, parse_sense
from paraphraser_gui.languages.english.matching import find_matches


def sense_of(entry, alternatives=""):
    predicate, _, frames = entry.partition(": ")
    label = "a1" if predicate.startswith("=") else "v1"
    return parse_sense(
        dict(zip(COLUMNS, (predicate.lstrip("="), label, "100", frames, "", "", "", alternatives), strict=True))
    )


def match_of(english, sentence, phrase, sense):
    return next(find_matches(english._analysis(sentence), phrase, [sense]), None)


# An entry is "predicate: frames", with "=" before an adjective. None means a refusal.
REWRITES = [
    ("She *bought a car.", "buy: obj", "get", "She got a car."),
    ("It has been *started.", "start: obj", "begin", "It has been begun."),
    ("*Halting it was hard.", "halt: obj", "stop", "Stopping it was hard."),
    ("THEY *STARTED THE WORK.", "start: obj", "begin", "THEY BEGAN THE WORK."),
    ("They *rejected it.", "reject: obj", "turn _ down", "They turned it down."),
    ("They *rejected the offer.", "reject: obj", "turn down", "They turned down the offer."),
    ("They *turned the offer down.", "turn _ down: obj", "reject", "They rejected the offer."),
    ("We *considered the cost.", "consider: obj", "take _ into account", "We took the cost into account."),
    ("We *took it into account.", "take _ into account: obj", "allow for", "We allowed for it."),
    ("We *looked closely into it.", "look into: obj", "examine", "We closely examined it."),
    ("It *depends heavily on luck.", "depend on: obj", "rest on", "It rests heavily on luck."),
    ("That is the case we *examined.", "examine: obj", "look into", "That is the case we looked into."),
    ("She *runs the shop.", "run: obj", "be in charge of", "She is in charge of the shop."),
    ("They often *ran the shop.", "run: obj", "be in charge of", "They were often in charge of the shop."),
    ("I don't *run the shop.", "run: obj", "be in charge of", "I am not in charge of the shop."),
    ("Does she *run the shop?", "run: obj", "be in charge of", "Is she in charge of the shop?"),
    ("She is *running the shop.", "run: obj", "be in charge of", None),
    ("The shop is *run by her.", "run: obj", "be in charge of", None),
    ("It's *based on a book.", "be based on: obj", "draw on", "It draws on a book."),
    ("It isn't *based on a book.", "be based on: obj", "draw on", "It doesn't draw on a book."),
    ("It will be *based on a book.", "be based on: obj", "draw on", "It will draw on a book."),
    ("She *is in charge of sales.", "be in charge of: obj", "manage", "She manages sales."),
    ("We *decided.", "decide: -", "make up one's mind", "We made up our minds."),
    ("The judge *decided.", "decide: -", "make up one's mind", None),
    ("He *made up his mind.", "make up one's mind: -", "decide", "He decided."),
    ("His joke *broke the ice.", "break the ice: -", "ease the tension", "His joke eased the tension."),
    ("The race *took place in May.", "take place: -", "be held", "The race was held in May."),
    ("We *paid close attention to it.", "pay attention to: obj", "heed", None),
    ("She *continued to read.", "continue: to", "keep [to>ing]", "She kept reading."),
    ("She *let us stay.", "let: obj+inf", "allow [inf>to]", "She allowed us to stay."),
    ("They *allowed us to stay.", "allow: obj+to", "let [to>inf]", "They let us stay."),
    ("We were *allowed to stay.", "allow: obj+to", "let [to>inf]", None),
    ("He *forbade us to go.", "forbid: obj+to", "bar [to>from]", "He barred us from going."),
    ("We *provided them with food.", "provide: obj+with", "give [obj>iobj with>obj]", "We gave them food."),
    ("He *gave her a book.", "give: iobj+obj", "donate [iobj>to_]", "He donated a book to her."),
    ("It *affects the price.", "affect: obj", "bear [obj>on]", "It bears on the price."),
    ("“Yes,” *said John.", "say: quote", "reply", "“Yes,” replied John."),
    ("“Yes,” *said John.", "say: quote", "point out", None),
    ("She *wants to leave.", "want", "devour", None),
    ("They *organised a trip.", "organize: obj", "organise", None),
    ("It is a *truthful answer.", "=truthful: -", "honest", "It is an honest answer."),
    ("An *odd word came up.", "=odd: -", "unique", "A unique word came up."),
    ("It is a more *difficult task.", "=difficult: -", "hard", "It is a harder task."),
    ("This is the *easiest way.", "=easy: -", "convenient", "This is the most convenient way."),
    ("It is a very *big house.", "=big: -", "huge", None),
    ("We saw a *nervous child.", "=nervous: -", "afraid", None),
    ("She is *angry with him.", "=angry: with", "mad [with>at]", "She is mad at him."),
    ("He is a *famous author.", "=famous: -", "well-known", "He is a well-known author."),
    # Complements.
    (
        "The sign *forbids visitors to smoke.",
        "forbid: obj obj+to",
        "prohibit",
        "The sign prohibits visitors from smoking.",
    ),
    ("We *added her name to the list.", "add: obj obj+to_", "include", None),
    ("They *described the film as dull.", "describe: obj+as", "portray", "They portrayed the film as dull."),
    ("The rules *enable fraud.", "enable: obj+to", "let [to>inf]", None),
    ("She *tried the soup.", "try: to", "struggle", None),
    ("He *became mayor.", "become: adj", "grow", None),
    ("He *became restless.", "become: adj", "grow", "He grew restless."),
    ("The village *became a town.", "become: obj", "turn into", "The village turned into a town."),
    ("They are *likely to win.", "=likely: - that", "probable", None),
    (
        "He *withdrew the troops from the city.",
        "withdraw: obj+from",
        "pull _ out [from>of]",
        "He pulled the troops out of the city.",
    ),
    # Forms and agreement.
    ("We thank you and *appreciate it.", "appreciate: obj", "be grateful for", "We thank you and are grateful for it."),
    ("I met two sisters from the village who *became nurses.", "become: obj", "be", None),
    ("The show *fascinated us.", "fascinate: obj", "enthrall", "The show enthralled us."),
    ("She met the most *senior officer.", "=senior: -", "top", None),
    ("The error was *greater than 5%.", "=great: - than", "considerable", None),
    ("The error was *greater than 5%.", "=great: - than", "large", "The error was larger than 5%."),
    ("They *mingled.", "mingle: -", "hobnob", "They hobnobbed."),
    ("The horse *ran.", "run: -", "gallop", "The horse galloped."),
    ("It is a more *accurate account.", "=accurate: -", "true", "It is a truer account."),
    ("It is the *earliest version.", "=early: -", "initial", None),
    ("Have two teams *dropped out?", "drop out: -", "withdraw", None),
    ("He's just *killed a dragon.", "kill: obj", "slay", "He's just slain a dragon."),
    ("A sign frequently *observed in children.", "observe: obj -", "see", None),
    ("The house was *surrounded by trees.", "surround: obj", "ring", "The house was ringed by trees."),
    ("He *fibbed.", "fib: -", "lie", "He lied."),
    ("It *relied heavily on luck.", "rely on: obj", "be dependent on", "It was heavily dependent on luck."),
    ("We *paid close attention to it.", "pay attention to: obj", "give attention to", "We gave close attention to it."),
    # Misreadings.
    ("The effect is clearly *evident.", "=evident: -", "clear", None),
    ("She *calmed herself.", "calm: obj", "relax", None),
    ("The dog *turned on its owner.", "turn _ on: obj", "switch _ on", None),
    ("They *elected her chair.", "elect: obj", "choose", None),
    ("The talk was *followed by a dinner.", "follow: obj", "pursue", None),
    ("The *resulting mixture was cooled.", "result: -", "follow", None),
    # Set phrases and headings.
    ("She teaches at a *high school.", "=high: -", "tall", None),
    ("The crowd *turned on him.", "turn _ on: obj", "switch _ on", None),
    ("Council *Rejects Plan for New Bridge", "reject: obj", "turn _ down", "Council Turns Down Plan for New Bridge"),
    ("Appendix A *examines the costs.", "examine: obj", "explore", "Appendix A explores the costs."),
    ("Group A *contains ten patients.", "contain: obj", "include", "Group A includes ten patients."),
    ("A *big dog barked.", "=big: attr", "enormous", "An enormous dog barked."),
    ("A *remaining balance is due.", "=remaining: attr", "other", None),
    ("They have a small *remaining balance.", "=remaining: attr", "other", None),
    ("We need to *figure that out.", "figure _ out: obj", "work _ out", "We need to work that out."),
    ("They *rejected them all.", "reject: obj", "turn _ down", "They turned them all down."),
    ("They *rejected that offer.", "reject: obj", "turn _ down", "They turned down that offer."),
    ("Most *subsequent work failed.", "=subsequent: attr", "later", "Most later work failed."),
    ("Most *large firms agree.", "=large: attr", "big", "Most big firms agree."),
    ("It is the most *difficult task.", "=difficult: attr", "hard", "It is the hardest task."),
    ("We offer *lower rates.", "=low: attr", "reduced", None),
    ("We saw *higher levels.", "=high: attr", "elevated", None),
    ("We saw *higher prices.", "=high: attr", "exorbitant", None),
    ("It is a *harder task.", "=hard: attr", "difficult", "It is a more difficult task."),
    ("Now *let us turn to costs.", "let: obj+inf", "allow [inf>to]", None),
    ("Please *let us stay.", "let: obj+inf", "allow [inf>to]", "Please allow us to stay."),
    ("The game *helps the child control attention.", "help: obj", "assist", None),
    ("She *helps the school board.", "help: obj", "assist", "She assists the school board."),
    ("The team was *made up of nurses.", "be made up of: obj", "consist of", "The team consisted of nurses."),
    ("The team was *made up of nurses.", "make _ up: obj", "consist", None),
    ("She *pulled out of the project.", "pull out: - of", "withdraw [of>from]", "She withdrew from the project."),
    ("Always *log out of your computer.", "log out: - of", "sign out", "Always sign out of your computer."),
    ("Always *log out of your computer.", "log out: - of", "sign off", None),
    ("He *caught a glimpse of the sea.", "catch a glimpse of: obj", "glimpse", "He glimpsed the sea."),
]


@pytest.mark.parametrize(("text", "entry", "alternative", "expected"), REWRITES)
def test_substitute(english, find, text, entry, alternative, expected):
    sentence, phrase = find(text)
    sense = sense_of(entry, alternative)
    rewrite = english.substitute(sentence, match_of(english, sentence, phrase, sense), sense.alternatives[0])
    assert (rewrite and rewrite.edit.apply(sentence.text)) == expected


@pytest.mark.parametrize(
    ("text", "entry", "alternative"),
    [
        ("The team has *examined the claim.", "examine: obj", "look into"),
        ("The team did not *reject the claim.", "reject: obj", "turn _ down"),
        ("The price *depends on demand.", "depend on: obj", "be determined by"),
        ("The race *happened in May.", "happen: -", "take place"),
    ],
)
def test_a_rewrite_is_counted_as_its_sentence_would_be(english, find, text, entry, alternative):
    sentence, phrase = find(text)
    sense = sense_of(entry, alternative)
    rewrite = english.substitute(sentence, match_of(english, sentence, phrase, sense), sense.alternatives[0])
    (parsed,) = english.phrases(english.analyse([rewrite.edit.apply(sentence.text)])[0])
    assert (rewrite.predicate, rewrite.ending) == (parsed.predicate, parsed.ending)
    assert {argument[:2] for argument in rewrite.arguments} == {argument[:2] for argument in parsed.arguments}


@pytest.mark.parametrize(
    ("text", "entry", "fit"),
    [
        ("She *ran the company.", "run: obj", "good"),
        ("She *ran the company.", "run: - to_", "poor"),
        ("She *ran to the door.", "run: - to_", "good"),
        ("She *ran to the door.", "run: obj", "poor"),
        ("She *gave up the job.", "give: obj", "none"),
        ("She *put it on the table.", "put _ on: obj", "none"),
        ("They *picked their way across.", "pick: obj", "none"),
        ("She *worked on Monday.", "work on: obj", "none"),
        ("She *lied to me.", "lie: - in to_", "none"),
        ("She *lied to me.", "lie: - about to_", "good"),
    ],
)
def test_frames_tell_senses_apart(english, find, text, entry, fit):
    match = match_of(english, *find(text), sense_of(entry))
    assert ("none" if not match else "good" if match.likelihood > 0.9 else "poor") == fit


@pytest.mark.parametrize(
    ("fragment", "entry", "alternative", "expected"),
    [
        ("examine", "examine: obj", "look into", "look into"),
        ("carried out", "carry _ out: obj", "do", "did"),
        ("consider", "consider: obj", "take _ into account", "take into account"),
        ("decide", "decide: to", "make up one's mind", "make up one's mind"),
        ("be based on", "be based on: obj", "be founded on", "be founded on"),
        ("bigger", "=big: -", "large", "larger"),
    ],
)
def test_look_up(english, fragment, entry, alternative, expected):
    sentence = english.readings(fragment)[0]
    sense = sense_of(entry, alternative)
    match = match_of(english, sentence, english.phrases(sentence)[0], sense)
    assert english.substitute(sentence, match, sense.alternatives[0]).edit.replacement == expected


@pytest.mark.parametrize(
    ("text", "entry", "proposal", "expected"),
    [
        ("She really *cares.", "care: -", "loving", None),
        ("It is a *direct result.", "=direct: -", "manage", None),
        ("It is a *direct result.", "=direct: -", "immediate", "It is an immediate result."),
        ("They *played a role.", "play: obj", "participate", None),
        ("The course is *aimed at beginners.", "aim: obj+at", "design", None),
        ("The wolves *disappeared from the valley.", "disappear: - from", "leave", None),
        (
            "The wolves *disappeared from the valley.",
            "disappear: - from",
            "vanish",
            "The wolves vanished from the valley.",
        ),
    ],
)
def test_a_proposal_without_frames_is_checked(english, find, text, entry, proposal, expected):
    sentence, phrase = find(text)
    sense = sense_of(entry, proposal)
    match = replace(match_of(english, sentence, phrase, sense), sense=replace(sense, frames=()))
    rewrite = english.substitute(sentence, match, sense.alternatives[0])
    assert (rewrite and rewrite.edit.apply(sentence.text)) == expected
