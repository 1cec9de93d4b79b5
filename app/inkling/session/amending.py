"""The host's changes to a guess, in a round that is being played or one in the journal."""

from inkling.game.round import Round
from inkling.session import commands as do
from inkling_model.words.profanity import is_profane
from inkling_model.words.referee import Verdict, same_guess, without_note


def amend(round: Round, command: do.Amend) -> None:
    guess = next((guess for guess in round.guesses if guess.number == command.number), None)
    if guess is None:
        return
    match command:
        case do.Correct(number, text) if guess.by == "human":
            word, card = " ".join(text.split()), round.deal.word
            is_the_card = any(same_guess(word, name) for name in (card, without_note(card)))
            if word and word != guess.word and (is_the_card or not is_profane(word)):
                round.correct(number, word)
        case do.Assign(number, speaker) if guess.by == "human":
            round.assign(number, speaker)
        case do.Overrule(number, right):
            round.overrule(number, Verdict.CORRECT if right else Verdict.WRONG)
        case do.Remove(number):
            round.remove(number)
