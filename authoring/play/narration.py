"""Puts a game's events, questions and refusals into words, the same for every screen."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from authoring.game import events
from authoring.game.events import Event
from authoring.game.refusals import RefusedMove
from authoring.game.rules import Round, RoundKind, Rules, Wedge
from authoring.game.state import Outcome, Phase, Player
from authoring.game.view import BoardView, View
from authoring.languages.phrasebook import Phrasebook

_AMOUNTS = ("money", "price")


class Narrator:
    """Writes the sentences of one game, in its language and its currency."""

    def __init__(self, phrasebook: Phrasebook, rules: Rules) -> None:
        self.phrasebook, self._rules = phrasebook, rules

    def say(self, key: str, /, **values: object) -> str:
        """Return a phrase of the `game` chapter. `money` and `price` may be plain numbers."""
        for name in _AMOUNTS:
            if isinstance(amount := values.get(name), int):
                values[name] = self.money(amount)
        return self.phrasebook.say("game", key, **values)

    def money(self, amount: int) -> str:
        """Write an amount for a sentence, such as "$300" or "3 points"."""
        rules = self._rules
        written = rules.money(amount)
        if rules.in_points:
            return self.say("points", count=amount).replace(str(amount), written)
        return written

    def wedge(self, wedge: Wedge, label: str = "") -> str:
        """Write what a wedge shows on the wheel."""
        if isinstance(wedge, int):
            return f"{label} {self._rules.money(wedge)}".lstrip()
        return self.phrasebook.label(wedge.name.lower())

    def kind(self, round_: Round) -> str:
        """Return the name of a kind of round, or "" for an ordinary one."""
        phrase = round_.kind.traits.name_phrase
        return self.say(phrase) if phrase else ""

    def listed(self, names: Sequence[str]) -> str:
        """Join names as in "Ann, Bo and Cy"."""
        *others, last = names
        return self.say("and", first=", ".join(others), last=last) if others else last

    def tell(self, happened: Iterable[Event]) -> list[str]:
        """Return a sentence for each event that needs one."""
        return [sentence for event in happened if (sentence := self._sentence(event))]

    def question(self, view: View) -> str:
        """Return what the players are asked to do now."""
        if view.awaiting is None:
            return self.say("game_over" if view.game_over else "round_over")
        if view.awaiting is Phase.BUZZ:
            return self.say("ask_buzz", money=view.round.amount)
        if view.awaiting is Phase.RACE:
            return self.say("ask_race", money=view.stake)
        key = view.awaiting.name.lower()
        if view.awaiting is Phase.CONSONANT and view.rules.call_vowels:
            key = "any_letter"
        if view.must_solve_or_pass:
            key = "solve_or_pass"
        to_pick = self._consonants_and_vowels(*view.to_pick)
        return self.say(f"ask_{key}", player=view.player.name, money=view.stake, letters=to_pick)

    def hint(self, hint: str) -> str:
        """Return the sentence that gives a hint, or that says there is none."""
        return self.say("hint", hint=hint) if hint else self.say("no_hint")

    def what_is_left(self, board: BoardView) -> str:
        """Return a notice if the consonants or the vowels have run out, or else ""."""
        if board.consonants_left == board.vowels_left:
            return "" if board.vowels_left else self.say("nothing_left")
        return self.say("no_vowel_left" if board.consonants_left else "no_consonant_left")

    def called(self, board: BoardView) -> str:
        """Return the sentence that lists the letters called so far."""
        letters = " ".join(letter for letter in board.alphabet.letters if letter in board.called)
        return self.say("called_so_far", letters=letters) if letters else self.say("called_nothing")

    def holdings(self, player: Player) -> str:
        """Return a line with a player's money, tokens and prizes."""
        line = self.say(
            "holdings_with_tokens" if self._rules.tokens else "holdings",
            player=player.name,
            money=player.round_money,
            bank=self.money(player.bank),
            count=player.tokens,
        )
        return f"{line}. {self.prizes(player)}" if player.prizes else line

    def prizes(self, player: Player) -> str:
        """Return the sentence that lists a player's prizes, or "" if they have none."""
        if not player.prizes:
            return ""
        return self.say("prizes_won", prizes=self.listed(player.prizes), count=len(player.prizes))

    def prize_list(self, players: Sequence[Player]) -> list[str]:
        """Return a line for each player who has won a prize."""
        return [
            self.say("has_won", player=player.name, prizes=self.listed(player.prizes))
            for player in players
            if player.prizes
        ]

    def result(self, players: Sequence[Player], winners: Sequence[str]) -> str:
        """Return the sentence that announces the winner."""
        most = max(player.bank for player in players)
        return self.say(
            "winners" if len(winners) > 1 else "winner", who=self.listed(winners), money=most
        )

    def summary(self, outcomes: Sequence[Outcome]) -> list[str]:
        """Return a line for each finished round, with its answer and how long it took."""
        return [self._summary_of(outcome) for outcome in outcomes]

    def _summary_of(self, outcome: Outcome) -> str:
        key = "summary_solved" if outcome.solver else "summary_unsolved"
        count, share_open = outcome.turns, outcome.share_open
        if outcome.round.kind is RoundKind.RACE:
            right = [answer for answer in outcome.answers if answer.right]
            key, count = "summary_race" if right else "summary_race_unsolved", len(right)
            share_open = right[0].share_open if right else share_open
        return self.say(
            key,
            number=outcome.puzzle.number,
            answer=outcome.puzzle.solution,
            count=count,
            percent=f"{100 * share_open:.0f}",
            player=outcome.solver,
        )

    def refusal(self, refused: RefusedMove) -> str:
        """Explain why a move was refused, in a clause with no capital or full stop."""
        values = dict(refused.values)
        if isinstance(consonants := values.get("consonants"), int):
            vowels = values["vowels"]
            assert isinstance(vowels, int)
            values["letters"] = self._consonants_and_vowels(consonants, vowels)
        return self.say(f"refused_{refused.reason}", **values)

    def _consonants_and_vowels(self, consonants: int, vowels: int) -> str:
        """Write "3 consonants and 1 vowel", leaving out a part that is zero."""
        counts = [("consonants", consonants), ("vowels", vowels)]
        return self.listed(
            [self.say(kind, count=n) for kind, n in counts if n or not vowels + consonants]
        )

    def _sentence(self, event: Event) -> str:
        """Return the sentence for an event, or "" if it needs none."""

        def say(key: str, **more: object) -> str:
            return self.say(key, **vars(event) | more)

        match event:
            case events.OpeningSpinDue():
                return ""
            case events.Tied():
                return say("tied")
            case events.RoundStarted(round=Round(kind, amount)):
                phrase = kind.traits.start_phrase
                return say(phrase, money=amount) if phrase else ""
            case events.Spun(wedge=wedge, label=label):
                name = self.money(wedge) if isinstance(wedge, int) else self.wedge(wedge)
                return say("spun_labelled" if label else "spun", wedge=name)
            case events.GotToken():
                return say("got_token")
            case events.NoTokenLeft():
                return say("no_token_left") if self._rules.tokens else ""
            case events.WentBankrupt(money=money):
                return say("went_bankrupt") if money else ""
            case events.Called(count=count, money=money):
                return say("called" if money else "called_free" if count else "called_missing")
            case events.Bought(count=count):
                return say("bought" if count else "bought_missing")
            case events.Repeated(price=price):
                return say("repeated_and_paid" if price else "repeated")
            case events.UnboughtVowel():
                return say("unbought_vowel")
            case events.UsedToken(money_back=money):
                return say("used_token_and_saved" if money else "used_token", money=money)
            case events.KeptToken():
                return say("kept_token")
            case events.Passed(timed_out=timed_out):
                return say("timed_out" if timed_out else "passed")
            case events.Revealed():
                return say("letter_appears")
            case events.Buzzed():
                return say("buzzed")
            case events.StakeSet():
                return say("stake_set")
            case events.Picked(letters=letters, count=count):
                return say("picked" if count else "picked_missing", letters=" ".join(letters))
            case events.Wrong(guess=guess):
                return say("wrong" if guess else "wrong_spoken")
            case events.Solved():
                return say("solved")
            case events.Unsolved(given_up=given_up):
                return say("given_up" if given_up else "unsolved")
            case events.Adjusted(money=money):
                return say("bank_lowered" if money < 0 else "bank_raised", money=abs(money))
            case events.HandedOver():
                return say("handed_over")
            case events.Corrected(money=money):
                return say("round_lowered" if money < 0 else "round_raised", money=abs(money))
            case events.WonPrize():
                return say("won_prize")
            case events.NoPrizeLeft():
                return say("no_prize_left")
            case events.AllBanked():
                return say("all_banked")
            case events.GuessedRight():
                return say("guessed_right")
            case events.GuessedWrong():
                return say("guessed_wrong")
            case events.RaceEnded(solvers=solvers):
                if not solvers:
                    return say("given_up")
                return say("race_ended", count=len(solvers), player=solvers[0])
            case events.Finished():
                return say("finished")
        assert_never(event)


def in_english(refused: RefusedMove, rules: Rules) -> str:
    """Explain a refused move in English, for scripts and error messages."""
    return Narrator(Phrasebook(), rules).refusal(refused)
