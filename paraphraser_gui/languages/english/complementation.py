"""What the parser cannot tell of a verb's complements, and dictionaries get wrong. The tables are model-written."""

from paraphraser_gui.languages.english.words import listed

# After these verbs and their object, the preposition is the verb's own: "rob her of", not "the widow of".
_GOVERNING = {
    "as": listed(
        "accept acknowledge appoint brand cast categorize characterize choose cite class classify condemn construe "
        "count define denounce depict describe designate diagnose disguise dismiss elect hail identify imagine "
        "interpret label list mark name nominate perceive picture portray present rank rate recognize regard register "
        "reject remember represent see select take treat view"
    ),
    "for": listed("blame compensate criticize exchange forgive mistake praise punish reimburse substitute swap thank"),
    "from": listed(
        "ban bar block conceal deduct deter differentiate disconnect discourage disqualify dissuade distinguish "
        "distract divert excuse exempt free hide hinder insulate isolate keep preclude prevent prohibit protect "
        "release rescue restrain safeguard save separate shelter shield spare stop subtract tell withhold"
    ),
    "into": listed(
        "bully cajole change coax coerce con convert deceive divide dupe fool force frighten incorporate integrate "
        "lure merge pressure provoke scare shame split talk tempt transform translate trick turn"
    ),
    "of": listed(
        "absolve accuse acquit advise assure cheat convict convince cure deprive divest inform notify persuade "
        "reassure relieve remind rid rob strip suspect warn"
    ),
    "on": listed("base blame compliment concentrate congratulate impose inflict spend waste"),
    "to": listed("ascribe attribute compare confine dedicate devote expose liken limit prefer restrict subject"),
    "with": listed(
        "acquaint align arm associate bombard burden charge combine compare confront confuse contrast credit discuss "
        "endow entrust equate equip familiarize fill furnish infect inject mix present provide reconcile replace "
        "reward saddle share supplement supply task threaten trust"
    ),
}
_NO_OBJECT_AND_INFINITIVE = (
    "demand display exhibit foresee hope illustrate insist look+at look+for look+on regard suggest think+of"
)
_NO_DOUBLE_OBJECT = (
    "assemble authorize compensate create deliver donate draft enable ensure erect explain furnish manufacture "
    "present purchase submit supply tolerate"
)
_NO_CLAUSE = (
    "accentuate address back+up begrudge camouflage chronicle contradict cover deliver describe detail disclaim "
    "discount distrust exclude expose express fight forward issue mask present rebut recapture regain reject release "
    "rephrase repudiate schedule secure solve support transmit unearth write+up"
)
_NO_GERUND = (
    "attempt carry+out conduct contradict decide dote+on drill elude entertain expect flee halt plan present "
    "push+back reject repudiate sample shelve skirt suppress taste waive withstand worship"
)
_ONLY_WITH_AS = "acclaim characterize describe look+on recognize refer+to regard single+out think+of view"
# The objects and clauses that a verb cannot have together. "It is predicted to fall" has no active.
_LACKING = {
    "obj to": f"{_NO_OBJECT_AND_INFINITIVE} anticipate confirm detect make note notice plan predict say see think",
    "obj to passive": f"{_NO_OBJECT_AND_INFINITIVE} desire like need want wish",
    "obj that": "command direct make+plain order pledge",
    "iobj obj": f"{_NO_DOUBLE_OBJECT} provide",
    "iobj obj passive": _NO_DOUBLE_OBJECT,
    "adj obj": _ONLY_WITH_AS,
    "adj obj passive": _ONLY_WITH_AS,
    "that": _NO_CLAUSE,
    "ing": _NO_GERUND,
    "to": "anticipate avoid consider contemplate deny enjoy feign recommend suggest",
}
_LACKED = frozenset((verb, listed(shape)) for shape, verbs in _LACKING.items() for verb in verbs.split())


def governs_after_object(verb: str, preposition: str) -> bool:
    return verb in _GOVERNING.get(preposition.removesuffix("_"), ())


def lacks(words: tuple[str, ...], shape: frozenset[str]) -> bool:
    """`shape` holds the objects and clauses, and `passive` if that applies."""
    return ("+".join(words), shape) in _LACKED
