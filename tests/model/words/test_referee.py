import bz2
import csv
import json
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkling_assets import FOLDER
from inkling_model.words.entries import entries
from inkling_model.words.forms import normal_form
from inkling_model.words.referee import Verdict, judge, same_guess
from inkling_model.words.utterance import guesses_in

CLASSIC = list(json.loads((FOLDER / "decks" / "classic.json").read_text("utf-8"))["cards"])
quick = settings(derandomize=True, max_examples=100, deadline=None)


def pairs(listed):
    """Guess > card, separated by bars."""
    rows = (row for line in listed.splitlines() for row in line.split("|") if row.strip())
    return [tuple(part.strip() for part in row.split(">")) for row in rows]


def wins(guess, card):
    return judge(guess, card) is Verdict.CORRECT


def misjudged(listed, *, expected, spoken=False):
    verdicts = {pair: judge(*pair, spoken=spoken) for pair in pairs(listed)}
    return {pair: str(verdict) for pair, verdict in verdicts.items() if verdict not in expected}


ACCEPTED = {
    "case, punctuation and lead-ins": """
        CAT!!! > cat | Is it a cat? > cat | it's a cat > cat | its a cat > cat | It’s a cat. > cat
        um, maybe a cat > cat | I think it's an owl > owl | looks like a boat to me > boat
        oh I know, a stop sign! > stop sign | no, it's a cat > cat | a cat, I think > cat
        not a dog, a cat > cat | cat not dog > cat | is it a cat or a dog > dog | "cat" > cat
        could it be some kind of fish > fish | a pair of shoes > shoe | cat 🐱 > cat | a well > well
        is it a well > well | a big red bus > bus | black cat > cat | two cats > cat | no, cat > cat
        it is a saw > saw | a can > can | is it a go-kart? > go-kart | that's a bat > bat (animal)
    """,
    "plurals": """
        cats > cat | grape > grapes | mice > mouse | teeth > tooth | feet > foot | knives > knife
        leaves > leaf | cacti > cactus | octopi > octopus | octopuses > octopus | buses > bus
        snowmen > snowman | geese > goose | strawberries > strawberry | axes > axe | pea > peas
        match > matches | stitch > stitches | potatoes > potato | cookies > cookie | shoes > shoe
        children > child | people > person | wolves > wolf | wine glasses > wine glass | oxen > ox
        glasses > glass | houses > house | noses > nose | vases > vase | scissor > scissors
        flip flop > flip flops | rhinoceroses > rhinoceros | toes > toe | bowties > bowtie
        firemen > fireman | fishes > fish | die > dice | hippopotami > hippopotamus | tvs > tv
    """,
    "articles, hyphens and spacing": """
        eiffel tower > The Eiffel Tower | the moon > moon | icecream > ice cream | tshirt > t-shirt
        ice-cream > ice cream | T shirt > t-shirt | teddy bear > teddy-bear | seesaw > see saw
        fire truck > firetruck | roller skates > rollerskates | hotdog > hot dog | yoyo > yo-yo
        hot-air balloon > hot air balloon | light house > lighthouse | cellphones > cell phone
    """,
    "British and American spellings": """
        doughnut > donut | mustache > moustache | ax > axe | tennis racket > tennis racquet
        aeroplane > airplane | tyre > tire | flat tyres > flat tire | pyjamas > pajamas
        gaol > jail | colour > color | grey > gray | plough > plow | yoghurt > yogurt
        harbour > harbor | armor > armour | omelette > omelet | racoon > raccoon | café > cafe
    """,
    "everyday synonyms and short forms": """
        plane > airplane | sofa > couch | bike > bicycle | tv > television | phone > telephone
        burger > hamburger | bunny > rabbit | motorcycle > motorbike | glasses > eyeglasses
        rhino > rhinoceros | sax > saxophone | mic > microphone | sub > submarine | pail > bucket
        torch > flashlight | lorry > truck | trousers > pants | jumper > sweater | auto > car
        automobile > car | biscuit > cookie | rucksack > backpack | fire engine > firetruck
        mobile phone > cell phone | watch > wristwatch | ufo > flying saucer | prison > jail
        shrub > bush | puck > hockey puck | teddy > teddy-bear | remote > remote control
        chopper > helicopter | fiddle > violin | twister > tornado | staircase > stairs
        great wall > The Great Wall of China | planes > airplane | fridge > refrigerator
        aubergine > eggplant | spanner > wrench | hippo > hippopotamus | ladybird > ladybug
        airplane > plane | bicycle > bike | television > tv | serpent > snake | spud > potato
        stone > rock | present > gift | gull > seagull | necktie > tie | waistcoat > vest
    """,
    "misspellings that are no other word": """
        elefant > elephant | girafe > giraffe | jiraffe > giraffe | sizzors > scissors | kat > cat
        nife > knife | umbrela > umbrella | brocoli > broccoli | rinoceros > rhinoceros
        hosue > house | frgo > frog | aple > apple | pengwin > penguin | kangeroo > kangaroo
        sandwhich > sandwich | helicoptor > helicopter | sea saw > see saw | calender > calendar
        dumbell > dumbbell | bannana > banana | hot air baloon > hot air balloon
        skwirel > squirrel
        elefants > elephant | areoplane > airplane | eifel tower > The Eiffel Tower
        bote > boat | chare > chair | snale > snail | fone > telephone
    """,
    "any tense of an action": """
        swim > swimming | swims > swimming | swam > swimming | he's swimming > swimming
        swimming > swim | brush teeth > brushing teeth | brushing your teeth > brushing teeth
        ride a horse > riding a horse | kick the ball > kicking a ball | fly > flying
        ran > running
        to dance > dancing | ski > skiing | sing > singing | weeping > crying | smile > smiling
        someone sleeping > sleeping | watching television > watching TV | hugging > hug
    """,
    "a description of the card": """
        a scary spider > spider | a fish swimming > fish | cat's face > cat | fluffy cat > cat
        rabbit eating a carrot > rabbit | boy riding a scooter > scooter | half an apple > apple
        stone bridge > bridge | polar bear > bear | bowl of hot soup > soup | heart shape > heart
        a hungry boy > hungry | peace sign > peace | water well > well | poodle dog > poodle
        a man swimming > swimming | crying baby > crying | picking apples > pick | cat cat > cat
    """,
    "a small child's word": """
        fishy > fish | choo choo train > train | choo choo > train | incy wincy spider > spider
        froggy > frog | birdie > bird | moo cow > cow | jammies > pajamas | tummy > stomach
    """,
    "a card of several words, put another way": """
        man walking a dog > walking the dog | walks his big dog > walking the dog
        dog walking > walking the dog | 3d glasses > 3-D glasses | bed of flowers > flower bed
        soccer pitch > soccer field | dip and chips > chips & dip | iced tea > ice tea
        cartwheel > doing a cartwheel | sitting on the fence > on the fence | cup of tea > teacup
        heart that is broken > broken heart | saint patricks day > St. Patrick's Day
    """,
    "a verb on the card": """
        cooking > cook | hammering > hammer | repairing > fix | an explosion > explode
        he ran away > run | jet skiing > jet ski | having an argument > argue
    """,
    "a household's own words": """
        zorblax > Zorblax | zorblaxes > Zorblax | grandmas shed > Grandma's shed | КОШКА > кошка
        is it 猫? > 猫 | 🐱 > 🐱 | ❤ > ❤️ | pikachus > Pikachu | r2-d2 > R2D2 | strasse > Straße
        is it trick or treat > trick or treat | not it > Not It | 7 > seven | ? > ?
        it's rock, paper, scissors > rock paper scissors | is it a forget me not > forget-me-not
    """,
}

REFUSED = {
    "part of a compound that names something else": """
        cream > ice cream | ice > ice cream | dog > hot dog | hot dog > dog | fly > butterfly
        apple > pineapple | house > lighthouse | bow > rainbow | man > snowman | saw > see saw
        fire > fire hydrant | tooth > toothbrush | board > skateboard | ball > basketball
        saucer > flying saucer | glass > wine glass | glass > eyeglasses | glass > glasses
        short > shorts | green house > house | red panda > panda | sea lion > lion
        cell > cell phone
        coaster > roller coaster | tub > hot tub | basket > basketball | light > light bulb
        black berry > berry | stop > stop sign | pan > pants | flake > snowflake
    """,
    "the card's word in the name of something else": """
        pizza cutter > pizza | door handle > door | spider man > spider | spider man > man
        heart attack > heart | dog's bone > dog | ice skating > ice | teddy bear > bear
        swimming pool > swimming | dancing shoes > dancing | throwing up > throw | bus stop > stop
        fire alarm > alarm clock | king of hearts > heart | apple tree > apple | hot dog > hot
        cough syrup > cough | prom queen > prom
    """,
    "the card only mentioned": """
        a bowl for a dog > dog | the handle of a door > door | a man with no hat > hat
        bigger than a cat > cat | a cat and a fish > catfish | truck on fire > firetruck
        flying horse > horsefly | jumping off the bed > jumping on the bed | army > arm
    """,
    "a wider class": """
        fruit > apple | animal > cat | bird > owl | vehicle > car | insect > ant | tool > hammer
        machine > car | bag > suitcase | boat > canoe | instrument > guitar | furniture > chair
        bus > school bus | gun > rifle | shape > circle | bear > panda | weapon > sword
    """,
    "a sibling": """
        cow > sheep | dog > cat | toad > frog | alligator > crocodile | porcupine > hedgehog
        lollipop > popsicle | pond > pool | cup > mug | violin > cello | hurricane > tornado
        palace > castle | lion > tiger | hexagon > octagon | oven > stove | monocle > eyeglasses
    """,
    "a synonym of a sense that is not drawn": """
        wheel > bicycle | fool > mug | giant > whale | volume > book | span > bridge | bar > cake
        lid > hat | paw > hand | steel > sword | can > toilet | cat > bulldozer | guy > cat
        computer > calculator | shiner > mouse | celebrity > star | squash racket > bat | hoe > rake
        frump > dog | coward > chicken | tip > crown | torso > trunk | lounge > couch
        colon > cola | daft > bat | knife > stab | lemon tree > lemon
    """,
    "a negated guess": """
        not a cat > cat | it's not a cat > cat | It isn't a cat. > cat | no cat > cat
        not cat > cat
        I don't think it's a cat > cat | dog not cat > cat | dog, not a cat > cat | isnt a cat > cat
        neither a dog nor a cat > cat | not a dog or a cat > cat | it can't be a cat > cat
        definitely not a cat > cat | anything but a cat > cat | it doesn't look like a cat > cat
    """,
    "another real word one letter away": """
        car > cat | horse > house | mouse > house | beard > bear | pear > bear | boot > book
        pair > pear | stake > steak | flour > flower | monkey > donkey | elegant > elephant
        hot log > hot dog | canon > cannon | desert > dessert | bee > bed | news > new
        sword > word
        plant > plane | broom > room | snack > snake | stars > stairs | chair > hair
        angle > angel | lemon > melon | bares > bar | princes > princess
    """,
    "a slip that is as near to something else": """
        firefox > firefly | kong > king | macarena > macaroni
        xat > cat | hamer > hamster | R2D3 > R2D2 | Kira > Mira | 🐶 > 🐱 | мой > мои | かき > かぎ
    """,
    "a thing for an action, or an action for a thing": """
        box > boxing | bowl > bowling | fishing > fish | build > building | see > saw | rise > rose
        teeth > brushing teeth | brushing > brushing teeth | swimmer > swimming | booking > book
        dove > diving
    """,
}


@pytest.mark.parametrize("kind", ACCEPTED)
def test_the_referee_accepts(kind):
    assert misjudged(ACCEPTED[kind], expected=["correct"]) == {}


@pytest.mark.parametrize("kind", REFUSED)
def test_the_referee_does_not_accept(kind):
    assert misjudged(REFUSED[kind], expected=["close", "wrong"]) == {}


def test_the_room_is_told_of_a_near_miss():
    near = """
        cream > ice cream | fruit > apple | toad > frog | alligator > crocodile | horse > house
        poodle > dog | sea lion > lion | pair > pear | tooth > toothbrush | lion > tiger
        bird > owl | swimmer > swimming | cup > mug | violin > cello | boat > sailboat
    """
    assert misjudged(near, expected=["close"]) == {}


def test_an_unrelated_or_negated_guess_is_wrong():
    unrelated = """
        banana > car | piano > cat | not a cat > cat | hammer > pizza | chair > elephant
        car > carrot | key > umbrella | tree > fish | the > The Mona Lisa | ant > elephant
        child > fry | cola > colon
    """
    assert misjudged(unrelated, expected=["wrong"]) == {}


def test_one_key_held_down_is_no_misspelling_of_another():
    assert judge("m" * 12, "w" * 8) is Verdict.WRONG


def test_a_spoken_guess_matches_by_sound():
    alike = """
        pair > pear | pairs > pear | I > eye | night > knight | son > sun | stake > steak
        flour > flower | plain > airplane | knows > nose | I scream > ice cream | not > knot
        is it a bare > bear | stares > stairs | wail > whale | tow > toe | Jon > John | B > bee
    """
    assert misjudged(alike, expected=["correct"], spoken=True) == {}


def test_a_spoken_guess_that_only_rhymes_does_not_win():
    unlike = "bear > pear | no > nose | hat > cat | peace > peas | not a pair > pear | well > wheel"
    assert misjudged(unlike, expected=["close", "wrong"], spoken=True) == {}


@pytest.mark.parametrize("guess", ["", "  ", "?!", "is it a", "cat " * 100_000, "\0", "\ud800"])
def test_empty_huge_and_odd_input_is_wrong(guess):
    assert judge(guess, "cat", spoken=True) is Verdict.WRONG
    assert judge("cat", guess, spoken=True) is Verdict.WRONG


def test_every_classic_card_is_won_by_asking_for_it():
    assert [card for card in CLASSIC if judge(f"is it a {card}?", card) != "correct"] == []


def test_one_classic_card_wins_another_only_as_its_short_form_or_a_kind_of_it():
    pool = [*CLASSIC[::8], "bat", "baseball bat", "baseball", "cup", "coffee cup", "mug"]
    won = {pair for pair in permutations(set(pool), 2) if judge(*pair) == "correct"}
    assert won == {("bat", "baseball bat"), ("coffee cup", "cup")}


def test_every_name_of_a_thing_in_the_vocabulary_wins_its_other_names():
    names = ((entry.name, *entry.other_names) for entry in entries())
    assert [pair for both in names for pair in permutations(both, 2) if not wins(*pair)] == []


def test_a_fair_rooms_rulings_are_the_referees():
    with (Path(__file__).parent / "referee.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert [r for r in rows if wins(r["guess"], r["card"]) != (r["expected"] == "accept")] == []


def test_on_labelled_pairs_few_guesses_are_wrongly_refused_and_fewer_wrongly_accepted():
    lines = (Path(__file__).parent / "labelled_pairs.txt").read_text("utf-8").splitlines()
    rows = [line.split(" | ") for line in lines if line and not line.startswith("#")]
    fair, unfair = (
        [wins(guess, row[0]) for row in rows for guess in row[column].split("; ")]
        for column in (1, 2)
    )
    assert fair.count(False) <= 0.04 * len(fair)
    assert unfair.count(True) <= 0.005 * len(unfair)


@pytest.mark.parametrize(
    "kind", ["a description of the card", "the card's word in the name of something else"]
)
def test_a_guess_gets_the_same_verdict_heard_as_typed(kind):
    def wins_aloud(guess, card):
        heard = guesses_in(f"is it {guess}?".split(), known=[card])
        return any(judge(mention.word, card, spoken=True) == "correct" for mention in heard)

    cases = [pair for pair in pairs((ACCEPTED | REFUSED)[kind]) if pair[1] != "well"]
    assert [pair for pair in cases if wins_aloud(*pair) != wins(*pair)] == []


@quick
@given(st.sampled_from(CLASSIC), st.sampled_from(["a wobbly {}", "a picture of a {}", "my {} lol"]))
def test_describing_a_card_wins_it_and_denying_it_does_not(card, wording):
    assert wins(wording.format(card), card)
    assert not wins("it's not " + wording.format(card), card)


def test_the_robot_can_tell_which_guesses_have_been_made():
    assert same_guess("The Fire Trucks", "firetruck")
    assert not same_guess("glasses", "glass")
    assert not same_guess("sofa", "couch")
    assert not same_guess("🐱", "🐶")
    assert len(set(map(normal_form, CLASSIC))) == len(CLASSIC)


@quick
@given(st.text(max_size=40), st.text(max_size=40), st.booleans())
def test_any_text_gets_a_verdict_and_wins_itself(guess, word, spoken):
    assert judge(guess, word, spoken=spoken) in Verdict
    assert judge(word, word) == ("correct" if word.strip() else "wrong")


@quick
@given(st.sampled_from(CLASSIC), st.sampled_from(CLASSIC))
def test_shouting_changes_no_verdict(guess, word):
    assert judge(f"  {guess.upper()}!", word) == judge(guess, word)


def test_real_guessers_win_a_little_more_often_than_letter_for_letter(data):
    with bz2.open(data / "wordguess" / "temporal_test.json.bz2") as file:
        rounds = [(r["sequence"][-1][1], r["sketch_category"]) for r in json.load(file).values()]
    exact = sum(guess == word for guess, word in rounds)
    won = sum(judge(guess, word) == "correct" for guess, word in rounds)
    assert 1.05 * exact < won < 1.3 * exact
