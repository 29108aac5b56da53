"""What happened and what may be done, in words. Both game screens and `replay` tell it alike."""

from collections.abc import Iterable, Iterator, Sequence

from authoring.game.rules import Rules, Wedge
from authoring.game.state import Event, Outcome, Player
from authoring.game.view import BoardView, View
from authoring.problems.problem import count

_WEDGES = {"bankrupt": "Bankrupt", "lose-turn": "Lose a Turn", "free-spin": "Free Spin"}
_SENTENCES = {
    "spun": "{player} spins {wedge}.",
    "tie": "A tie: those with the highest spin again.",
    "round": "{player} starts round {times}.",
    "got-token": "{player} gets a token.",
    "no-token": "The box has no token left.",
    "bankrupt": "{player} loses {money}.",
    "called": "{player} calls {what}: {found}{earns}.",
    "bought": "{player} buys {what} for {money}: {found}.",
    "repeated": "{what} was called already, so {player} loses the turn{pays}.",
    "unbought-vowel": "{what} is a vowel and was not bought, so {player} loses the turn.",
    "wrong": "{player} guesses {what}. That is wrong.",
    "solved": "{player} solves it: {what}. {money} to the bank!",
    "given-up": "The round is given up. It was {what}.",
    "used-token": "{player} hands in a token{back}.",
    "kept-token": "{player} keeps the token.",
    "passed": "{player} passes.",
    "timed-out": "{player} is out of time.",
}


def wedge_name(wedge: Wedge, rules: Rules) -> str:
    return rules.money(wedge) if isinstance(wedge, int) else _WEDGES.get(wedge, wedge)


def tell(events: Iterable[Event], rules: Rules) -> Iterator[str]:
    for event in events:
        money = rules.money(abs(event.money))
        sentence = _SENTENCES[event.kind].format(
            **event._asdict() | {"money": money},
            wedge=wedge_name(event.what, rules),
            found=count(event.times, "window") if event.times else "not in the puzzle",
            earns=f", {money}" if event.money else "",
            pays=f" and {money}" if event.money else "",
            back=f" and gets {money} back" if event.money else "",
        )
        if event.money or event.kind != "bankrupt":
            yield sentence


def question(view: View) -> str:
    """What the player on the move is asked."""
    name = view.player.name
    return {
        "opening-spin": f"{name}, spin to see who starts.",
        "turn": f"{name} to play.",
        "consonant": f"{name}, call a consonant for {view.rules.money(view.stake)}.",
        "token": f"{name}, hand in a Free Spin token to keep the turn?",
        "spin": f"{name}, spin again.",
        None: "The game is over.",
    }[view.awaiting]


def what_is_left(board: BoardView) -> str:
    if board.consonants_left == board.vowels_left:
        return "" if board.vowels_left else "No consonant or vowel is left: solve it!"
    return f"No {'vowel' if board.consonants_left else 'consonant'} is left."


def holdings(player: Player, rules: Rules) -> str:
    money, bank = rules.money(player.round_money), rules.money(player.bank)
    return f"{player.name}: {money} this round, {bank} banked, {count(player.tokens, 'token')}"


def result(view: View, winners: Sequence[str]) -> str:
    bank = view.rules.money(max(player.bank for player in view.players))
    if len(winners) == 1:
        return f"The winner is {winners[0]}, with {bank}."
    return f"{', '.join(winners[:-1])} and {winners[-1]} share the win, with {bank} each."


def summary(outcomes: Sequence[Outcome]) -> Iterator[str]:
    """For the author: how each finished round played."""
    for outcome in outcomes:
        puzzle = outcome.puzzle
        how = f"solved by {outcome.solver}" if outcome.solver else "given up"
        figures = f"{count(outcome.turns, 'turn')}, {outcome.share_open:.0%} open"
        yield f"Puzzle {puzzle.number}, {puzzle.text}: {figures}, {how}"
