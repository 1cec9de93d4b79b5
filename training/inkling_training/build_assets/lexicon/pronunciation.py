"""CMUdict, with one letter for each phone."""

import re
from collections import defaultdict
from pathlib import Path

from inkling_model.words.lexicon import Lexicon

# The phones that CMUdict writes with two letters. The rest go into lower case.
PHONES = {
    **{"AA": "o", "AE": "a", "AH": "@", "AO": "O", "AW": "W", "AY": "Y", "EH": "e", "ER": "3"},
    **{"EY": "A", "IH": "i", "IY": "E", "OW": "Q", "OY": "I", "UH": "u", "UW": "U"},
    **{"CH": "C", "DH": "D", "HH": "h", "JH": "j", "NG": "N", "SH": "S", "TH": "T", "ZH": "Z"},
}


def add_sounds(english: Lexicon, cmudict: Path) -> None:
    sounds: dict[str, list[str]] = defaultdict(list)
    for line in cmudict.read_text("utf-8").splitlines():
        entry, phones = line.split(" #")[0].split(maxsplit=1)
        word = entry.split("(")[0]
        # Speakers vary in their unstressed vowels, and many say cot and caught alike.
        phones = re.sub(r"AO(?!\d R)", "AA", phones.replace("IH0", "AH0"))
        sound = "".join(PHONES.get(phone, phone.lower()) for phone in re.findall("[A-Z]+", phones))
        if sound not in sounds[word]:
            sounds[word].append(sound)
    # A recogniser may spell a thing as a name, so the names that sound like one are kept.
    wanted = {sound for form in english.drawable for sound in sounds.get(form, ())}
    english.sounds = {
        word: " ".join(ways)
        for word, ways in sounds.items()
        if word.replace("'", "") in english.words or not wanted.isdisjoint(ways)
    }
