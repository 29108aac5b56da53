"""The printed rules: the aim, the set-up, a turn, an example and the end.

They mention only the rounds, wedges and numbers that the set's game has.
"""

from itertools import pairwise

from authoring.game.rules import (
    BANKRUPT,
    FREE_SPIN,
    LOSE_TURN,
    PRIZE,
    SPECIAL_WEDGES,
    WHEEL_ROUNDS,
    RoundKind,
    amounts,
)
from authoring.languages.phrasebook import Phrasebook
from authoring.printing import game_contents
from authoring.printing.job import PrintJob
from authoring.printing.prose import Passage, bulleted, heading, numbered

# The labels that have a second wording, ending in `_points`, for a game without money.
_ABOUT_MONEY = ("rule_win", "rule_spin", "rule_spin_any", "rule_vowel", "rule_solve", "table_jobs")

# The labels that would be untrue under one of the rules' switches, and those that replace them.
_WITH_ALL_BANK = {
    "rule_solve": "rule_solve_all_bank",
    "rule_give_up": "rule_give_up_all_bank",
    "table_jobs": "table_jobs_points",
    "quick_solved": "quick_solved_all_bank",
    "quick_solved_alone": "quick_solved_alone_all_bank",
    "quick_no_lives": "quick_no_lives_all_bank",
}
_WITHOUT_OPENING_SPIN = {
    "rule_start": "rule_start_first",
    "rule_start_toss_up": "rule_start_first_toss_up",
    "quick_start": "quick_start_first",
    "quick_start_toss_up": "rule_start_first_toss_up",
}
_WITH_REPEAT = {"rule_win": "rule_win_repeat", "rule_end": "rule_end_repeat"}

# The keys of the labels that make up one paragraph.
Keys = list[str]


def rules_passages(job: PrintJob) -> list[Passage]:
    """The whole rules, under their headings."""
    return PrintedRules(job).passages()


def before_and_after_help(job: PrintJob) -> list[str]:
    """A paragraph that explains Before & After, if a puzzle to print has that category."""
    names = (job.label("before_and_after"), Phrasebook().label("before_and_after"))
    wanted = {_without_and(name, job) for name in names}
    categories = dict.fromkeys(puzzle.category for puzzle in job.puzzles)
    category = next((c for c in categories if _without_and(c, job) in wanted), None)
    if category is None:
        return []
    rule = job.label("rule_before_and_after", category=category)
    example = job.label("before_and_after_example")
    # The example's phrases are in capitals, like the answers.
    example_pairs = set(pairwise(example.rstrip(".").split()))
    if any(example_pairs.intersection(pairwise(p.text.split())) for p in job.puzzle_set.puzzles):
        # It would give away part of an answer.
        return [rule]
    return [f"{rule} {example}"]


def _without_and(category: str, job: PrintJob) -> tuple[str, ...]:
    """A category's words in lower case, so that "Before and after" is "Before & After"."""
    ands = {"and", job.puzzle_set.language.alphabet.and_word.casefold()}
    words = category.casefold().replace("&", " ").replace("/", " ").split()
    return tuple(word for word in words if word not in ands)


class PrintedRules:
    """Chooses the sentences for one game, and fills in its numbers.

    Most methods return the keys of labels, which `say` turns into text.
    """

    def __init__(self, job: PrintJob) -> None:
        self._job, self._set = job, job.puzzle_set
        self._rules = rules = self._set.rules
        self._schedule = game_contents.schedule(self._set)
        self._wedges = game_contents.wedges_in_play(self._set)
        self._tokens = game_contents.tokens(self._set)
        wedge_names = {
            wedge.replace("-", "_"): game_contents.wedge_name(self._set, wedge)
            for wedge in SPECIAL_WEDGES
        }
        self._values = wedge_names | {
            "rounds": len(self._schedule),
            "count": job.options.players,
            "price": rules.money(rules.vowel_price),
            "minimum": rules.money(rules.minimum_win),
            "letter": rules.letter_seconds,
            "solve": rules.solve_seconds,
            "tokens": rules.tokens,
            "letters": " ".join(rules.bonus.open),
            "consonants": rules.bonus.consonants,
            "vowels": rules.bonus.vowels,
            "orders": game_contents.window_orders_name(self._set),
            "prizes": ", ".join(rules.prizes),
            "amount": rules.money(next((n for k, n in self._schedule if k is RoundKind.RACE), 0)),
        }
        self._only_races = all(kind is RoundKind.RACE for kind, _ in self._schedule)
        self._replaced: dict[str, str] = {}
        if rules.all_bank:
            self._replaced |= _WITH_ALL_BANK
        if not rules.opening_spin:
            self._replaced |= _WITHOUT_OPENING_SPIN
        if rules.repeat:
            self._replaced |= _WITH_REPEAT
        if self._only_races:
            self._replaced |= {
                "rule_goal": "rule_goal_race",
                "quick_goal": "rule_goal_race",
                "table_jobs": "table_jobs_race",
            }

    def passages(self) -> list[Passage]:
        """The whole rules, under their headings."""
        label, is_plain = self._job.label, game_contents.is_plain(self._schedule)
        passages = [heading(label("rules")), *map(Passage, self.say([["rule_goal"], self.aim()]))]
        if not is_plain and not (self._only_races and len(set(self._schedule)) == 1):
            passages += self.schedule_list()
        passages += [heading(label("setting_up")), *numbered(self.say(self._set_up()))]
        notes = [*self.say([self.open_windows()]), *before_and_after_help(self._job)]
        passages += bulleted(notes + self.wheels())
        for kind in dict.fromkeys(round_.kind for round_ in self._schedule):
            title = label("a_turn") if is_plain else game_contents.round_name(self._set, kind)
            passages += [heading(title), *numbered(self.say(self.steps_of(kind)))]
            if kind is RoundKind.ROUND:
                passages += [heading(label("an_example")), Passage(self.example())]
        return [*passages, heading(label("the_end")), *bulleted(self.say(self.end()))]

    def say(self, paragraphs: list[Keys]) -> list[str]:
        """Turn each paragraph's keys into its text, and leave out the empty ones."""

        def sentence(key: str) -> str:
            key = self._replaced.get(key, key)
            if self._rules.in_points and key in _ABOUT_MONEY:
                key = self._either(key, f"{key}_points")
            return self._job.label(key, **self._values)

        return [" ".join(map(sentence, keys)) for keys in paragraphs if keys]

    def _either(self, general: str, exact: str) -> str:
        """Choose the exact sentence, unless the user has reworded only the general one."""
        return general if self._job.phrasebook.is_reworded(general, exact) else exact

    def aim(self) -> Keys:
        """How many play, and who wins."""
        players, rules = self._job.options.players, self._rules
        boxed = game_contents.is_plain(self._schedule) and not (
            rules.in_points or rules.one_letter or rules.repeat
        )
        if (boxed and not players) or self._job.phrasebook.is_reworded("rule_aim", "rule_win"):
            return ["rule_aim"]
        if players == 1:
            return ["rule_alone"]
        return ["rule_players", "rule_win"] if players else ["rule_win"]

    def schedule_list(self) -> list[Passage]:
        """The rounds of a show in order, with their prizes."""
        names = []
        for kind, amount in self._schedule[: self._rules.rounds]:
            name = game_contents.round_name(self._set, kind)
            if kind.traits.takes_amount:
                name += f" · {'+' if kind.traits.is_wheel_round else ''}{self._rules.money(amount)}"
            names.append(name)
        key = "rule_schedule_repeat" if self._rules.repeat else "rule_schedule"
        return [Passage(self._job.label(key)), *numbered(names)]

    def _set_up(self) -> list[Keys]:
        jobs = ["table_jobs"] if self._rules.in_points else ["table_jobs", "setup_money"]
        wheel = ["kit_spin"] if game_contents.wheels_in_play(self._set) else []
        if self._tokens and "kit" not in self._job.options.names:
            wheel.append("setup_tokens")
        return [jobs, wheel, *self._frame_or_boards(), self.start()]

    def _frame_or_boards(self) -> list[Keys]:
        """How to put up a puzzle: both ways, unless the chosen parts serve only one of them."""
        job, ways = self._job, []
        if job.for_frame:
            load = "setup_frame_one_sided" if job.options.duplex == "none" else "setup_frame"
            ways.append([load, "table_covers"])
        if job.for_boards:
            ways.append(["setup_boards"])
        return ways

    def start(self) -> Keys:
        """Who starts a round."""
        if self._job.options.players == 1:
            return [self._either("rule_start", "rule_category")]
        if not game_contents.wheels_in_play(self._set):
            return ["rule_category"]
        toss_ups = game_contents.has_round(self._set, RoundKind.TOSS_UP)
        return ["rule_start_toss_up", "rule_category"] if toss_ups else ["rule_start"]

    def open_windows(self) -> Keys:
        """What is special about the set's digits and open letters."""
        keys = ["rule_digits"] if self._set.language.alphabet.calls_digits else []
        if any(puzzle.open for puzzle in self._job.puzzles):
            keys.append("rule_open")
        return keys

    def wheels(self) -> list[str]:
        """Which wheel each round uses, if there are several, and what labelled wedges are worth."""
        rules, label, sentences, labelled = self._rules, self._job.label, [], []
        for number, name in game_contents.wheels_in_play(self._set):
            wheel = rules.wheel(number)
            if name:
                least, most = rules.money(min(amounts(wheel))), rules.money(max(amounts(wheel)))
                sentences.append(label("rule_wheel", rounds=name, least=least, most=most))
            for wedge, words in zip(wheel, rules.wheel_labels(number), strict=True):
                if words:
                    labelled.append(f"{words} ({game_contents.wedge_name(self._set, wedge)})")
        if labelled:
            sentences.append(label("rule_labels", wedges=", ".join(dict.fromkeys(labelled))))
        return sentences

    def steps_of(self, kind: RoundKind) -> list[Keys]:
        """How a round of this kind is played."""
        bonus = self._rules.bonus
        steps = {
            RoundKind.ROUND: self.turn(),
            RoundKind.TOSS_UP: [["rule_toss_up"], ["rule_toss_up_answer"], ["table_toss_up"]],
            RoundKind.SPEED_UP: [
                ["rule_speed_up"],
                ["rule_speed_up_turn", *(["rule_speed_up_tokens"] if self._tokens else [])],
            ],
            RoundKind.RACE: [
                ["rule_race", "table_toss_up"],
                ["rule_race_answer"],
                self.race_score(),
            ],
            RoundKind.BONUS: [
                ["rule_bonus"],
                ["rule_bonus_open"] if bonus.open else [],
                ["rule_bonus_pick"] if bonus.consonants or bonus.vowels else [],
                ["rule_bonus_answer"],
                ["table_bonus"],
            ],
        }
        return steps[kind]

    def race_score(self) -> Keys:
        """What a right answer in a race earns, and when the race ends."""
        races = {round_ for round_ in self._schedule if round_.kind is RoundKind.RACE}
        return ["rule_race_score" if len(races) == 1 else "rule_race_scores", "rule_race_end"]

    def prize(self) -> Keys:
        """What the prize wedge does, if the game has it."""
        if PRIZE not in self._wedges:
            return []
        return ["rule_prize", "rule_prizes"] if self._rules.prizes else ["rule_no_prizes"]

    def turn(self) -> list[Keys]:
        """The paragraphs on a turn in an ordinary round."""
        rules = self._rules
        turn = "rule_turn_once" if rules.one_letter else "rule_turn"
        if rules.call_vowels:
            choices = [[f"{turn}_no_buying"], ["rule_spin_any"]]
        else:
            choices = [[turn], ["rule_spin"], ["rule_vowel"]]
        announce = "table_say_so" if self._tokens else self._either("table_say_so", "table_say")
        return [*choices, self.losing(), self.free_spin(), self.prize(), ["rule_clock", announce]]

    def losing(self) -> Keys:
        """The ways to lose a turn: one sentence if the game has them all."""
        rules = self._rules
        has_all = {BANKRUPT, LOSE_TURN} <= self._wedges and not rules.in_points
        if not rules.call_vowels and (
            has_all or self._job.phrasebook.is_reworded("rule_lose", "rule_miss")
        ):
            return ["rule_lose"]
        applies = {
            "rule_miss": True,
            "rule_unbought": not rules.call_vowels,
            "rule_lose_turn": LOSE_TURN in self._wedges,
            "rule_bankrupt": BANKRUPT in self._wedges,
        }
        return [key for key in applies if applies[key]]

    def free_spin(self) -> Keys:
        """What Free Spin and its tokens do, if the game has them."""
        rules = self._rules
        if not self._tokens:
            return ["rule_no_tokens"] if FREE_SPIN in self._wedges else []
        keys = ["rule_token"]
        if BANKRUPT in self._wedges:
            keys.append("rule_token_saves" if rules.token_saves_money else "rule_token_saves_not")
        return [*keys, "rule_tokens_kept" if rules.tokens_carry_over else "rule_tokens_returned"]

    def example(self, first: str = "example_spin", last: str = "") -> str:
        """One turn with this game's amounts, and the language's commonest letters.

        `first` and `last` are the keys of other sentences to begin and end with.
        """
        rules, language, label = self._rules, self._set.language, self._job.label
        wheel = sorted(amounts(rules.wheel(1)))
        amount = wheel[len(wheel) // 2]
        letters = sorted(
            language.alphabet.own_letters, key=lambda letter: -language.lexicon.frequencies[letter]
        )
        vowels = [letter for letter in letters if letter in language.alphabet.vowels]
        consonant = next((letter for letter in letters if letter not in vowels), letters[0])
        total = 2 * amount
        sentences = [
            label(
                first,
                amount=rules.money(amount),
                consonant=consonant,
                total=rules.money(total),
            )
        ]
        if vowels and not rules.call_vowels and total >= rules.vowel_price:
            price, rest = rules.money(rules.vowel_price), rules.money(total - rules.vowel_price)
            sentences.append(label("example_vowel", vowel=vowels[0], price=price, rest=rest))
        last = last or ("example_pass" if rules.one_letter else "example_miss")
        sentences.append(label(last))
        return " ".join(sentences)

    def end(self) -> list[Keys]:
        """How to check an answer, what solving wins, and when the game is over."""
        if self._only_races:
            return [["rule_end"]]
        has_wheel = any(round_.kind in WHEEL_ROUNDS for round_ in self._schedule)
        solving = ["rule_solve"] if has_wheel else []
        return [["rule_check_answer", "table_host"], solving, ["rule_give_up"], ["rule_end"]]
