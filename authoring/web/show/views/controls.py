"""Turns what can be pressed in a game into buttons, for the host or for one team's phones."""

from typing import assert_never

from authoring.game.moves import Verb
from authoring.play.controls import Controls as Pressable
from authoring.play.controls import Prompt, controls_for, pickable
from authoring.play.session import SessionSnapshot
from authoring.web.show import messages
from authoring.web.show.live_game import LiveGame
from authoring.web.show.views.buttons import SPACE, button, controls, letter_button, with_keys
from authoring.web.show.views.types import AnswerField, Button, ButtonStyle, Controls

# The top row of a keyboard, with a key for each seat.
_BUZZER_KEYS = "1234567890-="


class GameControls:
    """Builds the controls for one moment of a game."""

    def __init__(self, game: LiveGame, shown: SessionSnapshot) -> None:
        self._game, self._shown, self._words = game, shown, game.words
        self._pressable = controls_for(game.session, shown)
        if game.animation.is_animating:
            self._pressable = Pressable(Prompt.BUSY)

    def for_host(self) -> Controls:
        """Return the host's controls. The host can make any person's move."""
        words = self._words
        match self._pressable.prompt:
            case Prompt.BUSY | Prompt.RACING:
                hurry = button(words.verb_label("hurry"), messages.Hurry(), "quiet")
                return controls(with_keys(hurry, words, SPACE))
            case Prompt.ROUND_OVER:
                label = words.show("results" if self._shown.over else "next_round")
                return controls(self._main_button(label, messages.NextRound()))
            case Prompt.GAME_OVER:
                set_up = button(words.show("set_up"), messages.LeaveGame())
                next_game = self._main_button(words.show("next_game"), messages.NextGame())
                return controls(next_game, with_keys(set_up, words, "Enter"))
            case Prompt.PAUSED:
                return controls(self._main_button(words.verb_label("go_on"), messages.Pause(False)))
            case Prompt.BUZZING:
                return controls(*map(self._host_buzzer, self._pressable.buzzers))
            case Prompt.CHOOSING | Prompt.LETTER | Prompt.VOWEL | Prompt.SOLUTION | Prompt.PICKING:
                return self._turn(is_host=True)
            case other:
                assert_never(other)

    def for_seat(self, seat: int) -> Controls:
        """Return the controls for one team's phones. There are none while others play."""
        match self._pressable.prompt:
            case Prompt.BUSY | Prompt.ROUND_OVER | Prompt.GAME_OVER | Prompt.PAUSED:
                return controls()
            case Prompt.BUZZING if seat in self._pressable.buzzers:
                buzzer = button(self._words.verb_label("buzz"), self._buzz(seat), "buzzer")
                return controls(with_keys(buzzer, self._words, SPACE))
        return self._turn(is_host=False) if self._shown.view.seat == seat else controls()

    def _turn(self, *, is_host: bool) -> Controls:
        """Return the controls of the person whose turn it is."""
        pressable, words = self._pressable, self._words
        if pressable.prompt is Prompt.PICKING:
            return self._bonus_pick()
        buttons = [self._move_button(verb) for verb in pressable.moves if verb is not Verb.GIVE_UP]
        if pressable.can_go_back:
            back = button(words.verb_label("back"), messages.Intend(None), "quiet")
            buttons.append(with_keys(back, words, "ArrowLeft"))
        can_judge = is_host and Verb.RIGHT in self._shown.host_moves
        verdicts = self._verdicts() if can_judge and pressable.prompt is not Prompt.VOWEL else []
        if pressable.prompt is Prompt.SOLUTION:
            return controls(*verdicts, *buttons, field=self._answer_field())
        return controls(*buttons, *verdicts, letters=self._letters(is_host=is_host))

    def _move_button(self, verb: Verb) -> Button:
        words = self._words
        label = words.verb_label(verb)
        match verb:
            case Verb.BUY:
                return with_keys(button(label, messages.Intend("buy")), words, "+")
            case Verb.SOLVE:
                return with_keys(button(label, messages.Intend("solve")), words, "Enter")
            case Verb.PASS if self._shown.view.has_had_its_letter:
                # Where a turn has only one letter, most turns end this way.
                passing = button(label, self._move(verb), "main")
                return with_keys(passing, words, SPACE, "ArrowRight")
            case Verb.PASS:
                return with_keys(button(label, self._move(verb), "quiet"), words, "ArrowRight")
        return self._main_button(label, self._move(verb))

    def _verdicts(self) -> list[Button]:
        """Return the buttons with which the host judges a spoken answer."""
        words = self._words
        right = button(words.show("right"), self._move(Verb.RIGHT), "right")
        wrong = button(words.show("wrong"), self._move(Verb.WRONG), "wrong")
        return [with_keys(right, words, "ArrowUp"), with_keys(wrong, words, "ArrowDown")]

    def _answer_field(self) -> AnswerField:
        return {
            "label": self._words.show("type_answer"),
            "submit": self._words.verb_label("say_it"),
            "max_length": messages.LONGEST_ANSWER,
            "send": messages.Solve("", self._shown.revision),
            "typing": messages.Typing(),
        }

    def _letters(self, *, is_host: bool) -> list[Button]:
        """Return the letters to call or buy.

        Only the host can press one that loses the turn, because a player may have said it aloud.
        """
        buttons = []
        for letter in self._pressable.letters:
            move = self._move(f"{self._pressable.letter_verb} {letter}")
            if letter in self._pressable.losing_letters:
                buttons.append(letter_button(letter, move if is_host else None, "spent"))
            else:
                buttons.append(letter_button(letter, move, ""))
        return buttons

    def _bonus_pick(self) -> Controls:
        """Return the letters to pick for a bonus round, and the button that confirms them."""
        view, picked, words = self._shown.view, self._game.picked, self._words
        available = pickable(view, picked)
        letters = []
        for letter in self._pressable.letters:
            if letter in available:
                style: ButtonStyle = "picked" if letter in picked else ""
                letters.append(letter_button(letter, messages.PickLetter(letter), style))
            else:
                letters.append(letter_button(letter, None, "spent"))
        is_complete = len(picked) == sum(view.to_pick)
        move = self._move(f"{Verb.PICK} {picked}")
        confirm = button(words.verb_label("pick"), move, "main", usable=is_complete)
        return controls(with_keys(confirm, words, SPACE), letters=letters)

    def _host_buzzer(self, seat: int) -> Button:
        """Return the button with which the host says that a team has buzzed."""
        buzzer = button(self._shown.view.players[seat].name, self._buzz(seat))
        buzzer["seat"] = seat
        if seat < len(_BUZZER_KEYS):
            return with_keys(buzzer, self._words, _BUZZER_KEYS[seat])
        return buzzer

    def _main_button(self, label: str, send: messages.ShowMessage) -> Button:
        """Return the golden button, which Space presses."""
        return with_keys(button(label, send, "main"), self._words, SPACE)

    def _buzz(self, seat: int) -> messages.Move:
        return self._move(f"{Verb.BUZZ} {seat + 1}")

    def _move(self, words: str) -> messages.Move:
        return messages.Move(words, self._shown.revision)
