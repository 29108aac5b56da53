"""Turns what can be pressed in a game into buttons, for the host or for one team's phones."""

from typing import assert_never

from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.play.controls import Controls as Pressable
from authoring.play.controls import Prompt, controls_for, pickable
from authoring.play.session import SessionSnapshot
from authoring.web.show import messages
from authoring.web.show.live_game import LiveGame
from authoring.web.show.together import TogetherGame
from authoring.web.show.views.buttons import SPACE, button, controls, letter_button, with_keys
from authoring.web.show.views.control_types import AnswerField, Button, ButtonStyle, Controls

# The top row of a keyboard, with a key for each seat.
_SEAT_KEYS = [*((digit, f"Digit{digit}") for digit in "1234567890"), ("-", "Minus"), ("=", "Equal")]


class GameControls:
    """Builds the controls for one moment of a game."""

    def __init__(self, game: LiveGame, shown: SessionSnapshot) -> None:
        self._game, self._shown, self._words = game, shown, game.words
        self._pressable = controls_for(game.session, shown)
        if game.animation.is_animating:
            self._pressable = Pressable(Prompt.BUSY)

    def for_host(self, *, on_one_screen: bool = False) -> Controls:
        """Return the host's controls. The host can make any person's move."""
        words = self._words
        is_together = isinstance(self._game, TogetherGame)
        match self._pressable.prompt:
            case Prompt.ROUND_OVER if is_together:
                label = words.show("finish" if self._shown.over else "next_puzzle")
                return controls(self._main_button(label, messages.NextRound()))
            case Prompt.CHOOSING | Prompt.LETTER | Prompt.BUSY if is_together:
                return self._together()
            case Prompt.RACING:
                return controls(*self._race_pace(), teams=self.awards())
            case Prompt.BUSY:
                hurry = button(words.verb_label("hurry"), messages.Hurry(), "quiet")
                return controls(with_keys(hurry, words, SPACE))
            case Prompt.ROUND_OVER:
                label = words.show("results" if self._shown.over else "next_round")
                return controls(self._main_button(label, messages.NextRound()))
            case Prompt.GAME_OVER:
                set_up = button(words.show("set_up"), messages.LeaveGame())
                if on_one_screen:
                    set_up["opens"] = {"role": "host", "new_window": False}
                next_game = self._main_button(words.show("next_game"), messages.NextGame())
                return controls(next_game, with_keys(set_up, words, "Enter"))
            case Prompt.PAUSED:
                return controls(self._main_button(words.verb_label("go_on"), messages.Pause(False)))
            case Prompt.BUZZING:
                buzzers = self._pressable.buzzers
                return controls(
                    teams=[self._team_button(seat, self._buzz(seat)) for seat in buzzers]
                )
            case Prompt.CHOOSING | Prompt.LETTER | Prompt.VOWEL | Prompt.SOLUTION | Prompt.PICKING:
                return self._turn(is_host=True)
            case other:
                assert_never(other)

    def for_seat(self, seat: int) -> Controls:
        """Return the controls for one team's phones. There are none while others play."""
        match self._pressable.prompt:
            case Prompt.RACING:
                return controls(field=self._guess_field(seat))
            case Prompt.BUSY | Prompt.ROUND_OVER | Prompt.GAME_OVER | Prompt.PAUSED:
                return controls()
            case Prompt.BUZZING if seat in self._pressable.buzzers:
                buzzer = button(self._words.verb_label("buzz"), self._buzz(seat), "buzzer")
                return controls(with_keys(buzzer, self._words, SPACE))
        return self._turn(is_host=False) if self._shown.view.seat == seat else controls()

    def for_lone_player(self) -> Controls:
        """Return the controls of someone who plays alone: their own moves, and the game's pace."""
        match self._pressable.prompt:
            case Prompt.GAME_OVER:
                again = self._main_button(self._words.show("play_again"), messages.NextGame())
                return controls(again)
            case Prompt.BUSY | Prompt.ROUND_OVER | Prompt.PAUSED:
                return self.for_host()
            case Prompt.BUZZING:
                buzzer = self._main_button(self._words.verb_label("buzz"), self._buzz(0))
                return controls(buzzer)
            case Prompt.RACING:
                return controls(*self._race_pace(), field=self._guess_field(0))
        return self.for_seat(0)

    def awards(self) -> list[Button]:
        """Return a button for each person in a race, to say that they are right."""
        view = self._shown.view
        if view.awaiting is not Phase.RACE:
            return []
        awards = []
        for seat in range(len(view.players)):
            if not self._game.session.is_bot(seat):
                is_done = seat not in view.contenders
                award = None if is_done else self._move(f"{Verb.AWARD} {seat + 1}")
                awards.append(self._team_button(seat, award))
                awards[-1]["on"] = is_done
        return awards

    def _race_pace(self) -> list[Button]:
        """Return the buttons that open a letter and end a race. Space works through both."""
        words = self._words
        if Verb.REVEAL not in self._shown.view.legal:
            return [self._main_button(words.show("end_race"), self._move(Verb.CLOSE))]
        close = button(words.show("end_race"), self._move(Verb.CLOSE), "quiet")
        open_letter = messages.OpenLetter(self._shown.revision)
        return [
            self._main_button(words.show("open_letter"), open_letter),
            with_keys(close, words, "ArrowRight"),
        ]

    def _together(self) -> Controls:
        """Return the letters and the help. They stay in place while squares are turning."""
        words, board = self._words, self._shown.view.board
        is_ready = self._pressable.prompt is not Prompt.BUSY
        letters = []
        for letter in board.alphabet.letters:
            if letter in board.called:
                letters.append(self._letter(letter, None, "spent"))
            else:
                letters.append(self._letter(letter, self._move(f"{Verb.CALL} {letter}"), ""))
        open_letter = messages.OpenLetter(self._shown.revision)
        help_ = button(words.show("open_letter"), open_letter, "main", usable=is_ready)
        solved = button(words.show("show_to_all"), self._move(Verb.RIGHT), usable=is_ready)
        buttons = with_keys(help_, words, SPACE), with_keys(solved, words, "ArrowUp")
        return controls(*buttons, letters=letters)

    def _guess_field(self, seat: int) -> AnswerField | None:
        """Return the field for a race. After a wrong guess it stays, so the keyboard does too."""
        view = self._shown.view
        if seat not in view.contenders:
            return None
        guess = None if seat in view.locked_out else messages.Guess("", self._shown.revision)
        return {**self._answer_field(), "send": guess, "typing": None}

    def _letter(self, letter: str, send: messages.ShowMessage | None, style: ButtonStyle) -> Button:
        return letter_button(self._shown.view.board.alphabet, letter, send, style)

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
            case Verb.PASS if self._shown.view.must_solve_or_pass:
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
        view = self._shown.view
        return {
            "label": self._words.show("type_answer"),
            "submit": self._words.show("send_answer"),
            "max_length": messages.LONGEST_ANSWER,
            "draft_key": f"{self._game.seed} {view.number} {view.seat}",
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
                buttons.append(self._letter(letter, move if is_host else None, "spent"))
            else:
                buttons.append(self._letter(letter, move, ""))
        return buttons

    def _bonus_pick(self) -> Controls:
        """Return the letters to pick for a bonus round, and the button that confirms them."""
        view, picked, words = self._shown.view, self._game.picked, self._words
        available = pickable(view, picked)
        letters = []
        for letter in self._pressable.letters:
            if letter in available:
                style: ButtonStyle = "picked" if letter in picked else ""
                letters.append(self._letter(letter, messages.PickLetter(letter), style))
            else:
                letters.append(self._letter(letter, None, "spent"))
        is_complete = len(picked) == sum(view.to_pick)
        move = self._move(f"{Verb.PICK} {picked}")
        confirm = button(words.verb_label("pick"), move, "main", usable=is_complete)
        return controls(with_keys(confirm, words, SPACE), letters=letters)

    def _team_button(self, seat: int, send: messages.Move | None) -> Button:
        """Return a button with a team's name and colour, which its key in the top row presses."""
        team = button(self._shown.view.players[seat].name, send)
        team["seat"] = seat
        if len(self._shown.view.players) > len(_SEAT_KEYS):
            return team
        key, code = _SEAT_KEYS[seat]
        return {**with_keys(team, self._words, key), "code": code}

    def _main_button(self, label: str, send: messages.ShowMessage) -> Button:
        """Return the golden button, which Space presses."""
        return with_keys(button(label, send, "main"), self._words, SPACE)

    def _buzz(self, seat: int) -> messages.Move:
        return self._move(f"{Verb.BUZZ} {seat + 1}")

    def _move(self, words: str) -> messages.Move:
        return messages.Move(words, self._shown.revision)
