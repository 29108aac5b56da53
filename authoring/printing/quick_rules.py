"""The short rules of the quick game, which has no host, no banker, no clock and no pieces."""

from authoring.game.rules import BANKRUPT, FREE_SPIN, LOSE_TURN, RoundKind
from authoring.printing import game_contents
from authoring.printing.artwork.ring_wheel import ring_wheels
from authoring.printing.columns import Section
from authoring.printing.job import PrintJob
from authoring.printing.prose import Passage, bulleted, numbered
from authoring.printing.rules import Keys, PrintedRules, before_and_after_help

# How many turns a lone player may lose on one puzzle.
LIVES = 6


def rule_sections(job: PrintJob) -> list[Section]:
    """The rules in order: the aim, the set-up, a turn, an example, other rounds, and the end."""
    return _QuickRules(job).sections()


class _QuickRules:
    """Chooses the sentences for one game. Those that fit are the booklet's own."""

    def __init__(self, job: PrintJob) -> None:
        self._job, self._set, self._rules = job, job.puzzle_set, job.puzzle_set.rules
        self._sentences = PrintedRules(job)
        self._say = self._sentences.say
        self._alone = job.options.players == 1
        self._kinds = list(dict.fromkeys(kind for kind, _ in game_contents.schedule(self._set)))
        self._wedges = game_contents.wedges_in_play(self._set)

    def sections(self) -> list[Section]:
        label = self._job.label
        aim = ["quick_goal_alone", "rule_alone"] if self._alone else ["quick_goal", "rule_win"]
        sections = [
            Section(label("quick_aim"), [Passage(text) for text in self._say([aim])]),
            Section(label("setting_up"), numbered(self._say(self._set_up()))),
        ]
        if RoundKind.ROUND in self._kinds:
            sections.append(Section(label("a_turn"), self._turn()))
            sections.append(Section(label("an_example"), [Passage(self._example())]))
        for kind in self._kinds:
            if kind is not RoundKind.ROUND:
                (text,) = self._say([self._other_round(kind)])
                sections.append(Section(game_contents.round_name(self._set, kind), [Passage(text)]))
        notes = self._say([self._sentences.open_windows()]) + before_and_after_help(self._job)
        return [*sections, Section(label("the_end"), bulleted(self._say(self._end()) + notes))]

    def _set_up(self) -> list[Keys]:
        wheels = game_contents.wheels_in_play(self._set)
        spin = ["quick_spinner"] if wheels else []
        if len(wheels) > 1:
            spin.append("quick_rings" if ring_wheels(self._set) else "quick_first_wheel")
        if self._alone:
            return [["quick_pages", "quick_order"], spin]
        start = ["quick_names", "quick_order"]
        if wheels:
            start.append(
                "quick_start_toss_up" if RoundKind.TOSS_UP in self._kinds else "quick_start"
            )
        return [["quick_pages"], spin, start]

    def _turn(self) -> list[Passage]:
        rules = self._rules
        if rules.call_vowels:
            choices = [["quick_spin_any"], ["quick_solve"]]
        else:
            choices = [["quick_spin"], ["quick_vowel"], ["quick_solve"]]
        goes_on = ["quick_go_on"]
        if rules.one_letter:
            goes_on = ["quick_once_no_buying" if rules.call_vowels else "quick_once"]
        (choose,) = self._say([["quick_choose_alone" if self._alone else "quick_choose"]])
        after = self._say(
            [goes_on + self._losing(), self._free_spin(), self._sentences.prize()[:1]]
        )
        return [Passage(choose), *bulleted(self._say(choices)), *map(Passage, after)]

    def _losing(self) -> Keys:
        """What ends a turn, or costs a lone player a life."""
        suffix = "_alone" if self._alone else ""
        keys = [f"quick_miss{suffix}"]
        if LOSE_TURN in self._wedges:
            keys.append(f"quick_lose_turn{suffix}")
        if BANKRUPT in self._wedges:
            keys.append(f"quick_bankrupt{suffix}")
        return keys

    def _free_spin(self) -> Keys:
        if not game_contents.tokens(self._set):
            return ["rule_no_tokens"] if FREE_SPIN in self._wedges else []
        keys = ["quick_token_alone" if self._alone else "quick_token"]
        if BANKRUPT in self._wedges:
            saves = self._rules.token_saves_money
            keys.append("quick_token_saves" if saves else "quick_token_saves_not")
        if not self._rules.tokens_carry_over:
            keys.append("quick_tokens_returned")
        return keys

    def _example(self) -> str:
        ending = "quick_example_alone" if self._alone else ""
        return self._sentences.example("quick_example", ending)

    def _other_round(self, kind: RoundKind) -> Keys:
        """How a toss-up, a speed-up, a race or a bonus round is played with the strips."""
        if kind is RoundKind.RACE:
            return ["quick_race", *self._sentences.race_score()]
        if kind is not RoundKind.BONUS:
            return [f"quick_{kind.traits.label}"]
        keys, bonus = ["quick_bonus"], self._rules.bonus
        if bonus.open:
            keys.append("quick_bonus_open")
        if bonus.consonants or bonus.vowels:
            keys.append("quick_bonus_pick")
        return [*keys, "quick_bonus_answer"]

    def _end(self) -> list[Keys]:
        if self._alone:
            return [["quick_solved_alone"], ["quick_no_lives"], ["quick_end_alone"]]
        if self._kinds == [RoundKind.RACE]:
            return [["quick_end"]]
        has_wheel = game_contents.wheels_in_play(self._set)
        return [["quick_solved"] if has_wheel else [], ["rule_give_up"], ["quick_end"]]
