"""The printed rules, with the numbers and switches of the set's rules template."""

from authoring.game.rules import SPECIAL_WEDGES, amounts
from authoring.printing.artwork.wheel import wedge_name, wheels_in_play
from authoring.printing.job import Job
from authoring.printing.prose import Passage, bulleted, heading, numbered


def rules_passages(job: Job) -> list[Passage]:
    rules = job.puzzle_set.rules
    values = {wedge.replace("-", "_"): wedge_name(wedge, job) for wedge in SPECIAL_WEDGES} | {
        "rounds": rules.rounds,
        "price": rules.money(rules.vowel_price),
        "minimum": rules.money(rules.minimum_win),
        "letter": rules.letter_seconds,
        "solve": rules.solve_seconds,
        "tokens": rules.tokens,
    }
    tokens = [
        "token",
        "token_saves" if rules.token_saves_money else "token_saves_not",
        "tokens_kept" if rules.tokens_carry_over else "tokens_returned",
    ]
    steps = [[key] for key in ("aim", "start", "turn", "spin", "vowel", "clock", "lose")]
    steps += [tokens if rules.tokens else ["no_tokens"], ["solve"], ["give_up"]]
    wheels = [
        job.label(
            "rule_wheel", rounds=name, least=rules.money(min(money)), most=rules.money(max(money))
        )
        for name, wheel in wheels_in_play(job)
        if name and (money := amounts(wheel))
    ]
    return [
        heading(job.label("rules")),
        *numbered(" ".join(job.label(f"rule_{key}", **values) for key in keys) for keys in steps),
        *bulleted(wheels),
        heading(job.label("at_the_table")),
        *bulleted(
            job.label(f"table_{key}") for key in ("covers", "jobs", "say_so", "guess", "host")
        ),
    ]
