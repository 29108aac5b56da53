"""Chooses a bot's moves. It sees only what a player sees, so it cannot know the answer."""

import random
from itertools import chain
from typing import NamedTuple, assert_never

from authoring.bots.reading import Guess, guesses, letter_chances
from authoring.game.moves import Buy, Call, GiveUp, Move, Pass, Pick, Solve, Spin, UseToken, Verb
from authoring.game.rules import BANKRUPT, LOSE_TURN, BotAnswer, amounts
from authoring.game.state import Phase
from authoring.game.view import View
from authoring.languages.lexicon import Lexicon
from authoring.languages.word_list import VOCABULARY
from authoring.puzzle.answer import letters_and_digits
from authoring.puzzle.puzzle import HIDDEN

# A spin with no wedge: the session decides where the wheel stops.
SPIN = Spin()
_MOST_WRONG = 3
_SURE = 0.9
# Where a wrong answer costs no more than passing, this share of the usual confidence will do.
_WORTH_A_TRY = 0.4


class Level(NamedTuple):
    """How well a bot plays. `vocabulary` is the number of words that it knows."""

    vocabulary: int
    # How often a letter is picked for being common in the language, whatever the board shows.
    careless: float
    # How sure of a solution the bot must be to say it, and to buzz.
    confidence: float
    buzzes_at: float
    # Whether it spins on for consonants that it knows, once it could solve.
    spins_on: bool


LEVELS = {
    "easy": Level(4_000, careless=0.7, confidence=0.8, buzzes_at=0.97, spins_on=False),
    "normal": Level(25_000, careless=0.15, confidence=0.75, buzzes_at=0.85, spins_on=False),
    "hard": Level(VOCABULARY, careless=0, confidence=0.75, buzzes_at=0.7, spins_on=True),
}


class Bot:
    """A computer player."""

    def __init__(self, lexicon: Lexicon, level: Level, rng: random.Random) -> None:
        self._lexicon, self._level, self._rng = lexicon, level, rng

    def move(self, view: View) -> Move:
        """Choose a move, when it is this bot's turn."""
        match view.awaiting:
            case Phase.TURN:
                return self._take_turn(view)
            case Phase.LETTER:
                return self._speed_up(view)
            case Phase.PICK:
                return self._pick(view)
            case Phase.ANSWER:
                return self._answer(view)
            case Phase.CONSONANT | Phase.TOKEN:
                return self.seek_letter(view) or Pass()
            case Phase.OPENING_SPIN | Phase.SPIN | Phase.FINAL_SPIN:
                return SPIN
            case Phase.BUZZ | Phase.RACE | None:
                raise AssertionError("nobody is on the move")
        assert_never(view.awaiting)

    def buzzes(self, view: View) -> bool:
        """Tell whether the bot is sure enough of a toss-up to buzz."""
        return self._best_guess(view).chance >= self._level.buzzes_at

    def race_guess(self, view: View) -> str | None:
        """Return the bot's guess in a race, or None if it waits for another letter."""
        guess = self._best_guess(view)
        if Verb.REVEAL not in view.legal:
            return guess.text
        # A careless bot is slow to see it, so bots of one level do not all answer together.
        if guess.chance >= self._level.buzzes_at and self._rng.random() >= self._level.careless:
            return guess.text
        return None

    def seek_letter(self, view: View) -> Move | None:
        """Return the move that leads to another letter in an ordinary round, or None."""
        board, alphabet = view.board, view.board.alphabet
        if view.awaiting is Phase.CONSONANT:
            among = alphabet.letters if view.rules.call_vowels else alphabet.consonants
            return Call(self._letter(view, among))
        if view.awaiting is Phase.TOKEN:
            # A token buys a spin, which is of no use once there is nothing left to call.
            return UseToken() if _something_to_call(view) else Pass()
        if view.awaiting is not Phase.TURN:
            return SPIN
        may_spin = Verb.SPIN in view.legal and _something_to_call(view)
        if Verb.BUY in view.legal and board.vowels_left and self._vowel_is_better(view):
            return Buy(self._letter(view, alphabet.vowels))
        return SPIN if may_spin else None

    def _take_turn(self, view: View) -> Move:
        """Solve if sure enough, or else go for another letter."""
        guess, level = self._best_guess(view), self._level
        if guess.chance >= level.confidence:
            spin_on = level.spins_on and Verb.SPIN in view.legal and self._spin_pays(view, guess)
            return SPIN if spin_on else Solve(guess.text)
        if move := self.seek_letter(view):
            return move
        if _something_to_call(view):
            return self._try_or_pass(guess)
        if nobody_can_open_more(view) and len(view.wrong_guesses) >= _MOST_WRONG:
            return GiveUp()
        return Solve(guess.text)

    def _speed_up(self, view: View) -> Move:
        """Choose a letter or an answer in a speed-up."""
        alphabet, guess = view.board.alphabet, self._best_guess(view)
        # A sure consonant earns first, and the answer can follow it.
        if self._best_chance(view, alphabet.consonants) >= _SURE:
            return Call(self._letter(view, alphabet.consonants))
        if guess.chance >= self._level.confidence or not self._chances(view):
            return Solve(guess.text)
        return Call(self._letter(view, alphabet.letters))

    def _pick(self, view: View) -> Move:
        """Choose the letters of a bonus round."""
        alphabet, picked = view.board.alphabet, ""
        for kind, wanted in zip((alphabet.consonants, alphabet.vowels), view.to_pick, strict=True):
            for _ in range(wanted):
                left = [
                    letter
                    for letter in kind
                    if letter not in view.board.called and letter not in picked
                ]
                picked += self._letter(view, "".join(left))
        return Pick(picked)

    def _answer(self, view: View) -> Move:
        """Answer or pass, when only those two are allowed."""
        guess = self._best_guess(view)
        habit = view.round.kind.traits.bot_answer
        if habit is BotAnswer.IF_LIKELY:
            return self._try_or_pass(guess)
        if habit is BotAnswer.FEW_TRIES and len(view.wrong_guesses) >= _MOST_WRONG:
            return Pass()
        return Solve(guess.text)

    def _try_or_pass(self, guess: Guess) -> Move:
        """Give the guess if it is worth a try, or else pass."""
        return (
            Solve(guess.text) if guess.chance >= _WORTH_A_TRY * self._level.confidence else Pass()
        )

    def _chances(self, view: View) -> dict[str, float]:
        """Return the chance that each letter is hidden on the board, the likeliest first."""
        return letter_chances(view.board, self._lexicon, self._level.vocabulary)

    def _letter(self, view: View, among: str) -> str:
        """Choose the likeliest of these letters, or at a careless moment just a common one."""
        letters = [letter for letter in self._chances(view) if letter in among] or list(among)
        if self._level.careless and self._rng.random() < self._level.careless:
            shares = self._lexicon.frequencies
            return self._rng.choices(letters, [shares[letter] for letter in letters])[0]
        return letters[0]

    def _best_chance(self, view: View, among: str) -> float:
        """Return the chance of the likeliest of these letters."""
        return next(
            (chance for letter, chance in self._chances(view).items() if letter in among), 0
        )

    def _vowel_is_better(self, view: View) -> bool:
        """Tell whether no consonant is sure, and a vowel is about as likely."""
        alphabet = view.board.alphabet
        consonant = self._best_chance(view, alphabet.consonants)
        return consonant < _SURE and self._best_chance(view, alphabet.vowels) >= consonant * _SURE

    def _best_guess(self, view: View) -> Guess:
        """Return the likeliest solution that has not been tried, or else the likeliest of all."""
        alphabet = view.board.alphabet
        wrong = {letters_and_digits(guess, alphabet) for guess in view.wrong_guesses}
        ranked = guesses(view.board, self._lexicon, self._level.vocabulary)
        likeliest = next(ranked)
        for guess in chain([likeliest], ranked):
            if letters_and_digits(guess.text, alphabet) not in wrong:
                return guess
        return likeliest._replace(chance=0)

    def _spin_pays(self, view: View, guess: Guess) -> bool:
        """Tell whether another spin is worth the risk, for a bot that could solve now."""
        board, wheel, player, chances = view.board, view.wheel, view.player, self._chances(view)
        letter = next((letter for letter in chances if letter not in board.alphabet.vowels), None)
        if letter is None or chances[letter] < _SURE or HIDDEN not in "".join(board.rows):
            return False
        gain = guess.text.count(letter) * sum(amounts(wheel))
        if view.rules.all_bank:
            # A lost turn costs only the solver's extra, which goes to another player.
            lost_turn = 0 if player.tokens else 2 * view.rules.minimum_win
            bankrupt = player.round_money + lost_turn
            return gain > wheel.count(BANKRUPT) * bankrupt + wheel.count(LOSE_TURN) * lost_turn
        prize = max(player.round_money, view.rules.minimum_win)
        # Without a token, a lost turn hands a nearly open board, and its prize, to the next player.
        lost_turn = 0 if player.tokens else prize + view.rules.minimum_win
        risk = wheel.count(BANKRUPT) * max(prize, lost_turn) + wheel.count(LOSE_TURN) * lost_turn
        return gain > risk


def nobody_can_open_more(view: View) -> bool:
    """Tell whether no letter is left to call, and nobody can afford a vowel."""
    return not _something_to_call(view) and all(
        player.round_money < view.rules.vowel_price for player in view.players
    )


def _something_to_call(view: View) -> bool:
    return view.board.consonants_left or (view.rules.call_vowels and view.board.vowels_left)
