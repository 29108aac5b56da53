"""The rules as a pure function: a state and a move give a new state and what happened."""

from collections.abc import Callable, Sequence

from authoring.game.moves import IllegalMove, Move
from authoring.game.rules import BANKRUPT, FREE_SPIN, Rules, Wedge
from authoring.game.state import Event, Outcome, Player, State
from authoring.puzzle.answer import solves
from authoring.puzzle.puzzle import Puzzle

Step = tuple[State, tuple[Event, ...]]

_LEGAL: dict[str | None, tuple[str, ...]] = {
    "opening-spin": ("spin",),
    "turn": ("spin", "buy", "solve", "give-up", "pass", "timeout"),
    "consonant": ("call", "pass", "timeout"),
    "token": ("token", "pass", "timeout"),
    "spin": ("spin", "pass", "timeout"),
    None: (),
}
_TURN_WITHOUT_MONEY = tuple(verb for verb in _LEGAL["turn"] if verb != "buy")
_EXPECTED = {
    "opening-spin": "{} must spin to see who starts",
    "turn": "{} must spin, buy a vowel or solve",
    "consonant": "{} has spun and must call a consonant",
    "token": "{} must hand in a token or pass",
    "spin": "{} has handed in a token and must spin",
    None: "the game is over",
}


def start(rules: Rules, puzzles: Sequence[Puzzle], names: Sequence[str]) -> State:
    players = tuple(Player(name) for name in names)
    return State(
        rules, tuple(puzzles[: rules.rounds]), players, contenders=tuple(range(len(players)))
    )


def legal_verbs(state: State) -> tuple[str, ...]:
    if state.awaiting == "turn" and state.player.round_money < state.rules.vowel_price:
        return _TURN_WITHOUT_MONEY
    return _LEGAL[state.awaiting]


def apply(state: State, move: Move) -> Step:
    """Raises IllegalMove if the rules do not allow the move now."""
    if move.verb not in legal_verbs(state):
        raise IllegalMove(_refusal(state, move))
    return _MOVES[move.verb](state, move.what)


def _refusal(state: State, move: Move) -> str:
    player, money = state.player, state.rules.money
    if move.verb in _LEGAL[state.awaiting]:
        price, has = money(state.rules.vowel_price), money(player.round_money)
        return f"a vowel costs {price}, and {player.name} has {has} this round"
    return f"no {move.verb} now: {_EXPECTED[state.awaiting].format(player.name)}"


def _spin(state: State, wedge: Wedge) -> Step:
    if wedge not in state.rules.wheel(state.round):
        raise IllegalMove(f"{wedge} is not on this round's wheel")
    player = state.player
    spun = Event("spun", player.name, wedge)
    if state.awaiting == "opening-spin":
        return _opening_spin(state, wedge if isinstance(wedge, int) else 0, spun)
    if isinstance(wedge, int):
        return state._replace(awaiting="consonant", stake=wedge), (spun,)
    if wedge == FREE_SPIN:
        if sum(each.tokens for each in state.players) >= state.rules.tokens:
            return state._replace(awaiting="turn"), (spun, Event("no-token", player.name))
        return _go_on(_change(state, tokens=1), spun, Event("got-token", player.name))
    if wedge == BANKRUPT:
        lost = player.round_money
        broke = Event("bankrupt", player.name, money=lost)
        return _lose_turn(_change(state, money=-lost), spun, broke, forfeit=lost)
    return _lose_turn(state, spun)


def _opening_spin(state: State, amount: int, spun: Event) -> Step:
    spins = (*state.opening_spins, amount)
    if len(spins) < len(state.contenders):
        return state._replace(opening_spins=spins, seat=state.contenders[len(spins)]), (spun,)
    best = tuple(seat for seat, n in zip(state.contenders, spins, strict=True) if n == max(spins))
    state = state._replace(contenders=best, opening_spins=(), seat=best[0], starter=best[0])
    if len(best) > 1:
        return state, (spun, Event("tie"))
    return _go_on(state, spun, Event("round", state.player.name, times=1))


def _call(state: State, what: Wedge) -> Step:
    letter, name = str(what), state.player.name
    if letter in state.puzzle.alphabet.vowels:
        return _lose_turn(state, Event("unbought-vowel", name, letter))
    return _look_up(state, letter, "called", each=state.stake, price=0)


def _buy(state: State, what: Wedge) -> Step:
    letter = str(what)
    if letter not in state.puzzle.alphabet.vowels:
        raise IllegalMove(f"only vowels are bought: {' '.join(state.puzzle.alphabet.vowels)}")
    return _look_up(state, letter, "bought", each=0, price=state.rules.vowel_price)


def _look_up(state: State, letter: str, kind: str, *, each: int, price: int) -> Step:
    name, puzzle = state.player.name, state.puzzle
    if letter in state.called:
        repeated = Event("repeated", name, letter, money=-price)
        return _lose_turn(_change(state, money=-price), repeated)
    times = puzzle.alphabet.fold(puzzle.text).count(letter)
    event = Event(kind, name, letter, times, each * times - price)
    state = _change(state, money=event.money)._replace(called=state.called | {letter})
    return _go_on(state, event) if times else _lose_turn(state, event)


def _solve(state: State, what: Wedge) -> Step:
    guess, player, puzzle = str(what), state.player, state.puzzle
    if not solves(guess, puzzle.text, puzzle.alphabet):
        state = state._replace(wrong_guesses=(*state.wrong_guesses, guess))
        return _lose_turn(state, Event("wrong", player.name, guess))
    prize = max(player.round_money, state.rules.minimum_win)
    solved = Event("solved", player.name, puzzle.text, money=prize)
    return _end_round(_change(state, bank=prize), player.name, solved)


def _give_up(state: State, _: Wedge) -> Step:
    return _end_round(state, None, Event("given-up", state.player.name, state.puzzle.text))


def _token(state: State, _: Wedge) -> Step:
    returned = state.forfeit if state.rules.token_saves_money else 0
    state = _change(state, money=returned, tokens=-1)._replace(awaiting="spin", forfeit=0)
    return state, (Event("used-token", state.player.name, money=returned),)


def _pass(state: State, _: Wedge, kind: str = "passed") -> Step:
    if state.awaiting == "token":
        return _next_seat(state, Event("kept-token", state.player.name))
    return _lose_turn(state, Event(kind, state.player.name))


def _timeout(state: State, what: Wedge) -> Step:
    return _pass(state, what, "timed-out")


def _change(state: State, *, money: int = 0, bank: int = 0, tokens: int = 0) -> State:
    """Add to what the player on the move holds."""
    if not (money or bank or tokens):
        return state
    old, players = state.player, list(state.players)
    players[state.seat] = Player(
        old.name, old.round_money + money, old.bank + bank, old.tokens + tokens
    )
    return state._replace(players=tuple(players))


def _go_on(state: State, *events: Event) -> Step:
    return state._replace(awaiting="turn", stake=0), events


def _lose_turn(state: State, *events: Event, forfeit: int = 0) -> Step:
    if state.player.tokens:
        return state._replace(awaiting="token", stake=0, forfeit=forfeit), events
    return _next_seat(state, *events)


def _next_seat(state: State, *events: Event) -> Step:
    seat = (state.seat + 1) % len(state.players)
    state = state._replace(awaiting="turn", seat=seat, turns=state.turns + 1, stake=0, forfeit=0)
    return state, events


def _end_round(state: State, solver: str | None, event: Event) -> Step:
    rules = state.rules
    outcomes = (*state.outcomes, Outcome(state.puzzle, solver, state.turns, state.called))
    players = tuple(
        Player(player.name, 0, player.bank, player.tokens if rules.tokens_carry_over else 0)
        for player in state.players
    )
    cleared = State(rules, state.puzzles, players, None, round=state.round, outcomes=outcomes)
    if state.round == len(state.puzzles):
        return cleared, (event,)
    starter = (state.starter + 1) % len(players)
    state = cleared._replace(round=state.round + 1, seat=starter, starter=starter)
    return _go_on(state, event, Event("round", state.player.name, times=state.round))


_MOVES: dict[str, Callable[[State, Wedge], Step]] = {
    "spin": _spin,
    "call": _call,
    "buy": _buy,
    "solve": _solve,
    "give-up": _give_up,
    "token": _token,
    "pass": _pass,
    "timeout": _timeout,
}
