"""Bots. Each move comes from the player's view alone, so a bot cannot know the answer."""

import random
from typing import NamedTuple

from authoring.bots.reading import Guess, guesses, letter_chances
from authoring.game.moves import Move
from authoring.game.rules import BANKRUPT, LOSE_TURN, amounts
from authoring.game.view import View
from authoring.languages.lexicon import Lexicon
from authoring.languages.word_list import VOCABULARY
from authoring.puzzle.answer import letters_and_digits
from authoring.puzzle.puzzle import HIDDEN

# Where the wheel stops is not the player's to say.
SPIN = Move("spin")
_WRONG_BEFORE_GIVING_UP = 3
_SURE = 0.9


class Level(NamedTuple):
    vocabulary: int
    # How often a letter is picked for being common in the language, whatever the board shows.
    careless: float
    # How sure of a solution the bot must be to say it.
    confidence: float
    # Whether it spins on for consonants that it knows, once it could solve.
    spins_on: bool


LEVELS = {
    "easy": Level(4_000, careless=0.7, confidence=0.8, spins_on=False),
    "normal": Level(25_000, careless=0.15, confidence=0.75, spins_on=False),
    "hard": Level(VOCABULARY, careless=0, confidence=0.75, spins_on=True),
}


def choose_move(view: View, lexicon: Lexicon, level: Level, dice: random.Random) -> Move:
    if view.awaiting != "turn":
        return seek_letter(view, lexicon, level, dice) or SPIN
    guess = _best_guess(view, lexicon, level)
    if guess.chance >= level.confidence:
        spin_on = level.spins_on and _another_spin_pays(view, lexicon, level, guess)
        return SPIN if spin_on else Move("solve", guess.text)
    if move := seek_letter(view, lexicon, level, dice):
        return move
    if nobody_can_open_more(view) and len(view.wrong_guesses) >= _WRONG_BEFORE_GIVING_UP:
        return Move("give-up")
    return Move("solve", guess.text)


def seek_letter(view: View, lexicon: Lexicon, level: Level, dice: random.Random) -> Move | None:
    """The move towards another letter, or None on a turn in which none can be had."""
    board = view.board
    if view.awaiting == "consonant":
        return Move("call", _pick(view, board.alphabet.consonants, lexicon, level, dice))
    if view.awaiting == "token":
        # A token buys a spin, which is of no use once every consonant is open.
        return Move("token" if board.consonants_left else "pass")
    if "buy" in view.legal and board.vowels_left and _vowel_is_better(view, lexicon, level):
        return Move("buy", _pick(view, board.alphabet.vowels, lexicon, level, dice))
    return SPIN if board.consonants_left or view.awaiting != "turn" else None


def nobody_can_open_more(view: View) -> bool:
    return not view.board.consonants_left and all(
        player.round_money < view.rules.vowel_price for player in view.players
    )


def _pick(view: View, among: str, lexicon: Lexicon, level: Level, dice: random.Random) -> str:
    chances = letter_chances(view.board, lexicon, level.vocabulary)
    letters = [letter for letter in chances if letter in among] or list(among)
    if level.careless and dice.random() < level.careless:
        shares = lexicon.frequencies
        return dice.choices(letters, [shares[letter] for letter in letters])[0]
    return letters[0]


def _best_chance(view: View, among: str, lexicon: Lexicon, level: Level) -> float:
    chances = letter_chances(view.board, lexicon, level.vocabulary)
    return next((chance for letter, chance in chances.items() if letter in among), 0)


def _vowel_is_better(view: View, lexicon: Lexicon, level: Level) -> bool:
    """A sure consonant earns money; failing that, a likely vowel keeps the turn without a spin."""
    alphabet = view.board.alphabet
    consonant = _best_chance(view, alphabet.consonants, lexicon, level)
    return (
        consonant < _SURE
        and _best_chance(view, alphabet.vowels, lexicon, level) >= consonant * _SURE
    )


def _best_guess(view: View, lexicon: Lexicon, level: Level) -> Guess:
    """The likeliest solution that has not been found wrong; failing that, the likeliest."""
    alphabet = view.board.alphabet
    wrong = {letters_and_digits(guess, alphabet) for guess in view.wrong_guesses}
    untried = (
        g
        for g in guesses(view.board, lexicon, level.vocabulary)
        if letters_and_digits(g.text, alphabet) not in wrong
    )
    return next(untried, None) or next(guesses(view.board, lexicon, level.vocabulary))._replace(
        chance=0
    )


def _another_spin_pays(view: View, lexicon: Lexicon, level: Level, guess: Guess) -> bool:
    board, wheel, player = view.board, view.wheel, view.player
    chances = letter_chances(board, lexicon, level.vocabulary)
    letter = next((each for each in chances if each not in board.alphabet.vowels), None)
    if letter is None or chances[letter] < _SURE or HIDDEN not in "".join(board.rows):
        return False
    gain = guess.text.count(letter) * sum(amounts(wheel))
    prize = max(player.round_money, view.rules.minimum_win)
    # Without a token, a lost turn hands a nearly open board, and its prize, to the next player.
    lost_turn = 0 if player.tokens else prize + view.rules.minimum_win
    risk = wheel.count(BANKRUPT) * max(prize, lost_turn) + wheel.count(LOSE_TURN) * lost_turn
    return gain > risk
