from inkling_model.guesser.speaking import LONGEST_COURTESY, Manner, TurnTaking


def spoken_at(turns, *, until, interrupting=False):
    ticks = range(0, until, 100)
    return [now for now in ticks if turns.speaks("cat", now=now, interrupting=interrupting)]


def test_the_robot_gives_a_head_start_and_leaves_a_gap_between_guesses():
    assert spoken_at(TurnTaking(Manner(head_start=2000, gap=1500)), until=5500) == [
        2000,
        3500,
        5000,
    ]


def test_the_robot_waits_for_a_pause_but_not_for_ever():
    assert spoken_at(TurnTaking(Manner()), until=5000, interrupting=True) == [LONGEST_COURTESY]


def test_having_nothing_to_say_does_not_use_up_its_turn():
    turns = TurnTaking(Manner())
    assert not turns.speaks(None, now=100)
    assert turns.speaks("cat", now=200)
