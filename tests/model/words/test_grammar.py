from inkling_model.words.entries import entries
from inkling_model.words.grammar import with_article

SAID = {
    "a": "cat, unicorn, ukulele, bus, cactus, compass, frying pan, building, wine glass, t-shirt,"
    " saw, traffic jam, swing set, sleeping bag, hot air balloon,"
    " glass of milk, ring, zorblax, bow and arrow, ghost, pillow fight, Christmas tree, Teapot",
    "an": "apple, hourglass, octopus, x-ray, ice cube, SUV, aircraft carrier, earring",
    "the": "sun, moon, White House",
    "": "scissors, grass, rain, pants, grapes, flip flops, eyeglasses, yoga, lightning, swimming,"
    " brushing teeth, riding a horse, orange juice, mice, Grandma, Santa Claus, кошка, 🐱,"
    " snoring, walking the dog, our blue van, Paris, Batman, Grandma's shed, nostalgia, hungry,"
    " hide and seek, sit on your hands",
}


def test_the_robot_says_each_word_with_the_article_it_takes():
    expected = {
        word: f"{article} {word}".strip()
        for article, words in SAID.items()
        for word in words.split(", ")
    }
    assert {word: with_article(word) for word in expected} == expected


def test_no_action_under_way_in_the_vocabulary_takes_an_article():
    actions = [e.name for e in entries() if e.kind == "action" and "ing " in e.name + " "]
    assert [with_article(action) for action in actions] == actions


def test_a_card_keeps_its_own_article():
    assert with_article("The Eiffel Tower") == "the Eiffel Tower"
    assert with_article("a piece of cake") == "a piece of cake"
    assert with_article("") == ""
