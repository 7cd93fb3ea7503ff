"""Closed classes of words."""


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


PLACEHOLDER = "\ufffc"
CITED = "cited"  # the `form` of a word that is looked up without a sentence

# A particle that is hardly ever a preposition, and one that may be either.
PURE_PARTICLES = listed("ahead apart aside away back down forth forward off out together up")
PARTICLES = PURE_PARTICLES | listed("about across along around behind by in on over round through")
# These may stand before the object of a separable verb: "carry out a plan", but "tell the twins apart".
LEADING_PARTICLES = listed("about aside away back down forth forward in off on out over together up")
PURE_PREPOSITIONS = listed("after against among as at between for from into like of onto to toward towards upon with")
PREPOSITIONS = (
    PURE_PREPOSITIONS
    | (PARTICLES - PURE_PARTICLES)
    | listed("above before below beneath beside beyond during inside near outside past than under within without")
)
# These are often chosen by a predicate; the others more often just say where or when.
CHOSEN_PREPOSITIONS = listed("about against as for from into of on to_ upon with")
TELLING_PREPOSITIONS = listed("about against as from of to_")  # even after an object
SLOTS = PREPOSITIONS | listed("subj obj iobj that wh quote to inf ing adj to_ down off out up throughout until")
WH_WORDS = listed("how if what when where whether which who whom whose why")
RELATIVES = listed("that which who whom")
QUOTES = listed("\" “ ” ‘ ’ ' `` ''")
NEGATIONS = listed("not never")
ARTICLES = listed("a an the")

# Adverbs that modify a verb as well as an adjective: "is also aware of", "also knows".
CLAUSE_ADVERBS = listed(
    "actually almost already also always apparently certainly clearly currently definitely directly frequently "
    "generally hardly just largely mainly mostly necessarily never no longer normally now often only originally "
    "partly perhaps primarily probably rarely really seldom simply sometimes still then therefore thus typically "
    "ultimately usually"
)
DEGREE_ADVERBS = listed("as extremely fairly highly how least less more most pretty quite rather so too very")
# Quantifiers and ordinals, which the tagger calls adjectives.
DETERMINING_ADJECTIVES = listed("few first last least less many more most much next other own same second such third")
# Participles that serve as prepositions.
PREPOSITIONAL_PARTICIPLES = listed("according concerning considering excluding following including owing regarding")

# Each pronoun as subject, object, possessive and reflexive.
PRONOUNS = (
    ("I", "me", "my", "myself"),
    ("you", "you", "your", "yourself"),
    ("he", "him", "his", "himself"),
    ("she", "her", "her", "herself"),
    ("it", "it", "its", "itself"),
    ("we", "us", "our", "ourselves"),
    ("they", "them", "their", "themselves"),
    ("one", "one", "one's", "oneself"),
)
PRONOUN_FORMS = {form.lower(): forms for forms in PRONOUNS for form in forms}
REFLEXIVES = frozenset(forms[3] for forms in PRONOUNS) | {"yourselves"}
PERSONAL_PRONOUNS = REFLEXIVES - {"itself", "themselves"} | listed(
    "i me you he him she her we us who whom whoever anybody anyone everybody everyone nobody somebody someone"
)
TIME_NOUNS = listed(
    "afternoon autumn century day decade evening hour midnight minute month morning night noon period quarter season "
    "spring summer today tomorrow tonight week weekend winter year yesterday"
)
TIME_NAMES = listed(
    "january february march april may june july august september october november december "
    "monday tuesday wednesday thursday friday saturday sunday"
)
