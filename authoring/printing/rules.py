"""The printed rules: just the rounds, wedges, numbers and switches that this game has."""

from authoring.game.rules import (
    BANKRUPT,
    FREE_SPIN,
    LOSE_TURN,
    SPECIAL_WEDGES,
    RoundKind,
    amounts,
)
from authoring.printing import game_contents
from authoring.printing.job import PrintJob
from authoring.printing.prose import Passage, bulleted, heading, numbered

# The labels that have a second wording, ending in `_points`, for a game without money.
_ABOUT_MONEY = ("rule_win", "rule_spin", "rule_spin_any", "rule_vowel", "rule_solve", "table_jobs")

# The keys of the labels that make up one paragraph.
Keys = list[str]


def rules_passages(job: PrintJob) -> list[Passage]:
    return _Rules(job).passages()


class _Rules:
    def __init__(self, job: PrintJob) -> None:
        self._job, self._set = job, job.puzzle_set
        self._rules = rules = self._set.rules
        self._schedule, self._wedges = (
            game_contents.schedule(self._set),
            game_contents.wedges_in_play(self._set),
        )
        self._points, self._tokens = (
            self._set.rules.in_points,
            game_contents.tokens(self._set),
        )
        names = {
            w.replace("-", "_"): game_contents.wedge_name(self._set, w) for w in SPECIAL_WEDGES
        }
        self._values = names | {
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
            "orders": job.label("toss_up_orders"),
        }

    def passages(self) -> list[Passage]:
        passages = [heading(self._job.label("rules"))]
        if game_contents.is_plain(self._schedule):
            passages += numbered(self._say([self._aim(), self._start(), *self._round()]))
            passages += bulleted([*self._say([self._windows()]), *self._wheels()])
        else:
            passages += self._show()
        table = ["table_covers", "table_jobs"]
        table.append("table_say_so" if self._tokens else self._either("table_say_so", "table_say"))
        table += ["table_guess", "table_host"]
        at_the_table = bulleted(self._say([[key] for key in table]))
        return [*passages, heading(self._job.label("at_the_table")), *at_the_table]

    def _say(self, paragraphs: list[Keys]) -> list[str]:
        def sentence(key: str) -> str:
            if self._points and key in _ABOUT_MONEY:
                key = self._either(key, f"{key}_points")
            return self._job.label(key, **self._values)

        return [" ".join(map(sentence, keys)) for keys in paragraphs if keys]

    def _either(self, general: str, exact: str) -> str:
        """A user's own wording is never passed over for one of ours that is only more exact."""
        return general if self._job.is_reworded(general, exact) else exact

    def _aim(self) -> Keys:
        players, rules = self._job.options.players, self._rules
        boxed = game_contents.is_plain(self._schedule) and not (self._points or rules.one_letter)
        if (boxed and not players) or self._job.is_reworded("rule_aim", "rule_win"):
            return ["rule_aim"]
        if players == 1:
            return ["rule_alone"]
        return ["rule_players", "rule_win"] if players else ["rule_win"]

    def _start(self) -> Keys:
        if self._job.options.players == 1:
            return [self._either("rule_start", "rule_category")]
        if not game_contents.wheels_in_play(self._set):
            return ["rule_category"]
        toss_ups = game_contents.has_round(self._set, RoundKind.TOSS_UP)
        return ["rule_start_toss_up", "rule_category"] if toss_ups else ["rule_start"]

    def _round(self) -> list[Keys]:
        rules = self._rules
        turn = ["rule_turn_no_buying" if rules.call_vowels else "rule_turn"]
        if rules.one_letter:
            turn = ["rule_turn_once_no_buying" if rules.call_vowels else "rule_turn_once"]
        spin = [["rule_spin_any"]] if rules.call_vowels else [["rule_spin"], ["rule_vowel"]]
        ends = [self._losing(), self._free_spin(), ["rule_solve"], ["rule_give_up"]]
        return [turn, *spin, ["rule_clock"], *ends]

    def _losing(self) -> Keys:
        whole = {BANKRUPT, LOSE_TURN} <= self._wedges and not self._points
        if not self._rules.call_vowels and (
            whole or self._job.is_reworded("rule_lose", "rule_miss")
        ):
            return ["rule_lose"]
        has = {
            "rule_miss": True,
            "rule_unbought": not self._rules.call_vowels,
            "rule_lose_turn": LOSE_TURN in self._wedges,
            "rule_bankrupt": BANKRUPT in self._wedges,
        }
        return [key for key, holds in has.items() if holds]

    def _free_spin(self) -> Keys:
        rules = self._rules
        if not self._tokens:
            return ["rule_no_tokens"] if FREE_SPIN in self._wedges else []
        keys = ["rule_token"]
        if BANKRUPT in self._wedges:
            keys.append("rule_token_saves" if rules.token_saves_money else "rule_token_saves_not")
        return [*keys, "rule_tokens_kept" if rules.tokens_carry_over else "rule_tokens_returned"]

    def _windows(self) -> Keys:
        digits = ["rule_digits"] if self._set.language.alphabet.calls_digits else []
        return digits + (["rule_open"] if any(p.open for p in self._set.puzzles) else [])

    def _wheels(self) -> list[str]:
        rules, label, said, labelled = self._rules, self._job.label, [], []
        for number, name in game_contents.wheels_in_play(self._set):
            wheel = rules.wheel(number)
            if name:
                least, most = (rules.money(end(amounts(wheel))) for end in (min, max))
                said.append(label("rule_wheel", rounds=name, least=least, most=most))
            for wedge, words in zip(wheel, rules.wheel_labels(number), strict=True):
                if words:
                    labelled.append(f"{words} ({game_contents.wedge_name(self._set, wedge)})")
        if labelled:
            said.append(label("rule_labels", wedges=", ".join(dict.fromkeys(labelled))))
        return said

    def _show(self) -> list[Passage]:
        """The schedule, then each kind of round under its own heading."""
        rules, start = self._rules, [self._aim(), self._start(), self._windows(), ["rule_schedule"]]
        passages = [Passage(text) for text in self._say(start)]
        passages += numbered(
            game_contents.round_name(self._set, kind) + self._prize(kind, amount)
            for kind, amount in self._schedule
        )
        passages += bulleted(self._wheels())
        turn = ["rule_speed_up_turn", *(["rule_speed_up_tokens"] if self._tokens else [])]
        picks = rules.bonus.consonants or rules.bonus.vowels
        steps = {
            RoundKind.ROUND: self._round(),
            RoundKind.TOSS_UP: [["rule_toss_up"], ["rule_toss_up_answer"], ["table_toss_up"]],
            RoundKind.SPEED_UP: [["rule_speed_up"], turn, ["rule_solve"]],
            RoundKind.BONUS: [
                ["rule_bonus"],
                ["rule_bonus_open"] if rules.bonus.open else [],
                ["rule_bonus_pick"] if picks else [],
                ["rule_bonus_answer"],
                ["table_bonus"],
            ],
        }
        for kind in dict.fromkeys(each.kind for each in self._schedule):
            passages += [
                heading(game_contents.round_name(self._set, kind)),
                *numbered(self._say(steps[kind])),
            ]
        return passages

    def _prize(self, kind: RoundKind, amount: int) -> str:
        if kind is RoundKind.ROUND:
            return ""
        return f" · {'+' * (kind is RoundKind.SPEED_UP)}{self._rules.money(amount)}"
