import pytest

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages import load_language


@pytest.fixture(scope="module")
def language():
    return load_language(Pack.shipped("en"))


def unpacked(language, text, link):
    (sentence,) = language.analyse([text])
    (compound,) = language.compounds(sentence)
    found = language.unpack(sentence, compound, link)
    return found and found.edit.apply(text)


@pytest.mark.parametrize(
    ("text", "link", "expected"),
    [
        ("She bought olive oil.", "made from", "She bought oil made from olives."),
        ("She bought a steel knife.", "made of", "She bought a knife made of steel."),
        ("She baked an apple pie.", "made with", "She baked a pie made with apples."),
        ("It was a safety issue.", "of", "It was an issue of safety."),
        ("Water quality is poor.", "the of", "The quality of water is poor."),
        ("The water quality is poor.", "the of", "The quality of water is poor."),
        ("This kind of water pollution is rare.", "the of _", "This kind of pollution of water is rare."),
        ("Oil prices rose.", "the of", "Prices of oil rose."),
        ("We studied the flu virus.", "that cause", "We studied the virus that causes flu."),
        ("We studied the flu viruses.", "cause", "We studied the viruses that cause flu."),
        ("They met the cotton farmers.", "that grow", "They met the farmers who grow cotton."),
        ("He opened the car door.", "of ~", "He opened the door of the car."),
        ("He opened a car door.", "of ~", "He opened a door of a car."),
        ("They paint car doors.", "of ~", "They paint doors of cars."),
        ("They hired immigrant workers.", "that be =", "They hired workers who are immigrants."),
        ("She is a staff member.", "of _s", "She is a member of staff."),
        ("We met the sales team.", "for", "We met the team for sales."),
        ("They cut natural gas production.", "the of", "They cut the production of natural gas."),
        ("They built a new steel bridge.", "be made of", "They built a new bridge made of steel."),
        ("We changed the budget review process.", "for -ing", "We changed the process for reviewing the budget."),
        ("We changed the budget review process.", "for", "We changed the process for budget review."),
        ("We need a waste reduction plan.", "for -ing", "We need a plan for reducing waste."),
        (
            "We use a customer complaint handling process.",
            "for -ing",
            "We use a process for handling customer complaints.",
        ),
        ("We took length measurements of the lens.", "of", "We took measurements of the length of the lens."),
        ("It has a failure rate of 40%.", "of _", "It has a rate of failure of 40%."),
        ("They built a city recycling center.", "for -ing", None),
        ("They built an emergency storage room.", "for -ing", None),
        ("We like the home delivery system.", "for -ing", None),
        ("We saw the summer maintenance program.", "for -ing", None),
        ("We watched the TV series.", "on _", "We watched the series on TV."),
        ("We changed the review process.", "for -ing", None),
        ("She bought olive oil.", "be", None),
        ("He opened his car door.", "of ~", "He opened the door of his car."),
        ("He opened the man's car door.", "of ~", None),
        ("We track our customer satisfaction.", "the of _s", "We track the satisfaction of our customers."),
        ("They met our sales targets.", "for _s", "They met our targets for sales."),
        ("They wrote to the state legislatures.", "of the _", "They wrote to the legislatures of the states."),
        ("They wrote to party leaders.", "of the _", "They wrote to leaders of the party."),
        ("They met world leaders.", "of the _", "They met leaders of the world."),
        ("They broke intellectual property laws.", "on _s", "They broke laws on intellectual property."),
        ("We met a department head.", "of the _", "We met a head of a department."),
        ("They want third party support.", "from _s", "They want support from third parties."),
        ("We perform our job duties.", "of the _", None),
        ("It is a good vacation destination for families.", "for _s", None),
        ("We saw the copper statue of a horse.", "made of _", None),
        ("We studied the data conflict.", "between _s", None),
        ("We found the flu virus that killed them.", "that cause", None),
    ],
)
def test_unpack(language, text, link, expected):
    assert unpacked(language, text, link) == expected


@pytest.mark.parametrize(
    "text",
    [
        "She ate a hot dog near the high school.",
        "He paid by credit card.",
        "They emit carbon dioxide.",
        "She works at General Motors in New York.",
        "The oil and gas prices rose.",
        "We modelled water supply and demand.",
        "We saw the bus driver's hat.",
        "It is a key problem.",
        "She needed help with estate planning.",
        "They took a safety measure.",
        "We doubt the goal theory.",
        "They found a ground squirrel.",
        "They sell tubular steel chairs.",
        "She collects 19th century furniture.",
        "They are called “garden cabinets.”",
        "Harbour Library",
        "Opening Hours of the Harbour Library",
        "HARBOUR LIBRARY",
        "We studied the long term effects.",
        "They crossed the worlds deserts.",
        "They bought a water-quality sensor.",
    ],
)
def test_left_alone(language, text):
    assert language.compounds(language.analyse([text])[0]) == []


@pytest.mark.parametrize(
    ("stack", "modifier", "head"),
    [
        ("water treatment plant", "treatment", "plant"),
        ("city water treatment plant", "treatment", "plant"),
        ("waste processing plant", "processing", "plant"),
        ("food distribution center", "distribution", "center"),
        ("air quality monitoring station", "monitoring", "station"),
        ("flood warning system", "warning", "system"),
        ("steel storage tank", "steel", "storage tank"),
        ("city bus driver", "bus", "driver"),
        # No rule for "airport staff" may reach across the middle noun.
        ("airport security staff", "airport", "security staff"),
    ],
)
def test_a_stack_divides(language, stack, modifier, head):
    (compound,) = language.compounds(language.analyse([f"We saw the {stack}."])[0])
    assert (compound.modifier, compound.head) == (modifier, head)


@pytest.mark.parametrize(
    ("wording", "name"),
    [
        ("made from", "be made from"),
        ("be made from", "be made from"),
        ("is made from", "be made from"),
        ("oil made from olives", "be made from"),
        ("the oil that comes from the olive", "come from"),
        ("that contain", "contain"),
        ("the of ~", "be of"),
    ],
)
def test_a_paraphrase_has_one_name(language, wording, name):
    assert language.paraphrase("olive", "oil", wording) == name
