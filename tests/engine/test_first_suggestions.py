"""What is shown unasked: no word outside its frame, and none first that is held back."""

import pytest

from paraphraser_gui.knowledge.senses import parse_alternatives


def rewrites(engine, marked, **options):
    """Each sentence that changing the word after "*" gives, and whether it is weak."""
    text, place = marked.replace("*", ""), marked.index("*")
    found = (each for finding in engine.suggest(text, **options) for each in finding.suggestions)
    return {each.apply(text): each.weak for each in found if each.start <= place < each.end}


def shown(engine, marked, **options):
    return list(rewrites(engine, marked, **options))


@pytest.mark.parametrize(
    ("marked", "wording"),
    [
        ("She *sold the honey.", "disposed of"),
        ("They *sold the farm.", "offered"),
        ("The frost *killed the blossom.", "to death"),
        ("She *killed the weeds.", "took the life of"),
        ("図書館で本を*借りて帰った。", "借り入れて"),
        ("先生が*くださった辞書です。", "くれた"),
        ("本当かと*疑った。", "信じた"),
    ],
)
def test_is_weak(engine, marked, wording):
    found = rewrites(engine, marked, all=True, top=20)
    assert {weak for result, weak in found.items() if wording in result} == {True}


@pytest.mark.parametrize(
    ("marked", "tone", "wording", "is_shown"),
    [
        ("The bank *sold its stake.", "any", "disposed of", True),
        ("She *sold the honey.", "formal", "disposed of", False),
        ("先生が*くださった辞書です。", "plain", "くれた", True),
        ("先生が*くださった辞書です。", "any", "与えた", False),
        ("The blast *killed the driver.", "any", "took the life of", True),
    ],
)
def test_what_lifts_a_reservation(engine, marked, tone, wording, is_shown):
    assert any(wording in each for each in shown(engine, marked, tone=tone)) == is_shown


def test_a_word_looked_up_alone_has_no_limit_to_be_outside(engine):
    assert "dispose of" in [each.replacement for each in engine.lookup("sell", top=20).suggestions if not each.weak]


@pytest.mark.parametrize(
    ("marked", "wording"),
    [
        ("We *expected the trees to survive.", "anticipated"),
        ("We *expected the trees to survive.", "predicted"),
        ("We *expect all visitors to sign in.", "wait for"),
        ("We *expect the parts to arrive on Tuesday.", "ask"),
        ("We *provide staff with laptops.", "offer"),
        ("We *provide staff with laptops.", "give"),
        ("Is the plan *based on facts?", "relying"),
        ("*Based on these figures, we should wait.", "Founded"),
        ("He *threatened the tenant with eviction.", "at risk"),
        ("They *robbed the widow of her savings.", "stole"),
        ("He *talked me into buying it.", "spoke"),
        ("They *made him captain.", "caused"),
        ("They *called the plan reckless.", "named"),
        ("I *caught him reading my diary.", "captured"),
        ("He *tried restarting the router.", "attempted"),
        ("We *found her a room.", "located"),
        ("They *built the children a den.", "created"),
        ("I am *used to the noise.", "employed"),
        ("We wrapped the young trees in *sacking for the winter.", "ing for"),
        ("We intend the fund to *last ten years.", "final"),
        ("こんなに早く終わるとは*思わなかった。", "感じ"),
        ("増加が*見られる。", "見込"),
        ("来月から値上げしようと*思っています。", "感じ"),
        ("来月から*値上げしようと思っています。", "値上がり"),
        ("留学したいと*考えている。", "見ている"),
        ("先生は座れと*言った。", "話した"),
        ("結果を残念に*思います。", "考え"),
        ("いつ届くのか*聞いてみます。", "耳に"),
        ("参加するかどうか*考えます。", "思い"),
        ("行くかどうか*迷っている。", "道に"),
        ("あんな所で会うとは思っても*みなかった。", "なかった"),
        ("*お会いできるのを楽しみにしております。", "顔を合わせ"),
        ("*ご返信いただきありがとうございます。", "していただき"),
    ],
)
def test_is_not_offered_in_a_frame_that_it_lacks(engine, marked, wording):
    assert [each for each in shown(engine, marked) if wording in each] == []


@pytest.mark.parametrize(
    ("marked", "wanted"),
    [
        ("Prices are *predicted to fall.", "Prices are anticipated to fall."),
        ("We *provide staff with laptops.", "We supply staff with laptops."),
        ("Is the plan *based on facts?", "Does the plan rely on facts?"),
        ("We *see the delay as an opportunity.", "We view the delay as an opportunity."),
        ("They *robbed the widow of her savings.", "They deprived the widow of her savings."),
        ("They *informed the head of the school.", "They notified the head of the school."),
        ("We *shared the results with the client.", "We communicated the results to the client."),
        ("They *blamed the delay on fog.", "They attributed the delay to fog."),
        ("What does the word *refer to?", "What does the word mean?"),
        ("I am *used to the noise.", "I am accustomed to the noise."),
        ("The knife is *used to cut rope.", "The knife is employed to cut rope."),
        ("来月から値上げしようと*思っています。", "来月から値上げしようと考えています。"),
        ("結果を残念に*思います。", "結果を残念に感じます。"),
        ("いつ届くのか*聞いてみます。", "いつ届くのか尋ねてみます。"),
        ("ご希望の日時を*お選びください。", "ご希望の日時をご選択ください。"),
        ("すぐに*参ります。", "すぐに伺います。"),
    ],
)
def test_is_offered_in_its_frame(engine, marked, wanted):
    assert wanted in shown(engine, marked)


@pytest.mark.parametrize(
    ("marked", "wording"),
    [
        ("She *sold the honey.", "marketed"),
        ("猫が*好きだ。", "大好き"),
        ("部屋が*暗い。", "薄暗い"),
    ],
)
def test_does_not_lead(engine, marked, wording):
    assert not any(wording in each for each in shown(engine, marked)[:1])


@pytest.mark.parametrize(
    ("marked", "tone", "first"),
    [
        ("She *killed the weeds.", "any", "She destroyed the weeds."),
        ("I *met her at a party.", "any", "I encountered her at a party."),
        ("彼はそう*言った。", "any", "彼はそう話した。"),
        ("彼はそう*言った。", "formal", "彼はそう述べた。"),
    ],
)
def test_leads(engine, marked, tone, first):
    assert shown(engine, marked, tone=tone)[:1] == [first]


def test_a_second_word_still_follows(engine):
    assert "猫が大好きだ。" in shown(engine, "猫が*好きだ。")[1:]


def test_reservations_are_no_registers():
    found = parse_alternatives("peruse [formal second]; offer [only=shop strict]; 言う [plain blunt]")
    assert [(each.tags, each.reservation) for each in found] == [
        (("formal",), "second"),
        ((), "strict"),
        (("plain",), "blunt"),
    ]
