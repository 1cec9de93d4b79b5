from inkling.decks.known import known_cards
from inkling.decks.shelf import classic_words
from inkling_model.words.referee import Verdict, judge

OTHER_SPELLINGS = ["teddy bear", "Eiffel tower", "socks", "lightbulb", "fire truck", "motorcycle"]


def test_the_robot_knows_a_card_however_it_is_spelled():
    cards = [*OTHER_SPELLINGS, "bat (animal)", "CAT"]
    assert known_cards([*cards, "our blue van", "karaoke"], classic_words()) == cards


def test_a_known_card_is_one_that_the_referee_would_give_the_robot():
    trained = ["teddy-bear", "motorbike", "hot dog", "sock"]
    for card in [*OTHER_SPELLINGS, "dog", "bear", "hotdogs"]:
        won = any(judge(word, card) == Verdict.CORRECT for word in trained)
        assert bool(known_cards([card], trained)) == won, card
