from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.game import engine
from authoring.game.notation import parse_move
from authoring.game.refusals import RefusedMove
from authoring.game.view import view_of
from tests.support.sets import BOX

SET = authoring.load(BOX)
PUZZLES = SET.puzzles[:3]
WEDGES = ["100", "900", "900", "bankrupt", "lose-turn", "free-spin", "123"]
MOVES = st.lists(
    st.sampled_from(
        [f"spin {wedge}" for wedge in WEDGES * 2]
        + [f"call {letter}" for letter in "TRHMBZE7"]
        + ["buy E", "buy O", "buy U", "buy T", "token", "token", "pass", "timeout", "give-up"]
        + ["solve wrong", "nonsense", *(f"solve {puzzle.text}" for puzzle in PUZZLES)]
    ),
    min_size=30,
    max_size=150,
)
RULES = st.builds(
    lambda **changes: replace(SET.rules, **changes),
    tokens=st.integers(0, 3),
    token_saves_money=st.booleans(),
    tokens_carry_over=st.booleans(),
    vowel_price=st.sampled_from([0, 250, 5000]),
)
NAMES = st.integers(1, 4).map(lambda total: list("ABCD"[:total]))


@settings(max_examples=200)
@given(MOVES, RULES, NAMES)
def test_money_adds_up_and_the_view_hides_what_is_not_called(moves, rules, names):
    state, _ = engine.start(rules, PUZZLES, names)
    purse, bank, taken = dict.fromkeys(names, 0), dict.fromkeys(names, 0), 0
    for words in moves:
        before, name = state, state.player.name
        try:
            state, _ = engine.apply(state, move := parse_move(words, SET.language.alphabet))
        except RefusedMove:
            continue
        what = str(move).partition(" ")[2]
        if move.verb == "call" and what not in (*before.called, *"AEIOU"):
            purse[name] += before.stake * before.puzzle.text.count(what)
        elif move.verb == "buy":
            purse[name] -= rules.vowel_price
        elif move.verb == "token" and rules.token_saves_money:
            purse[name] += taken
        taken = purse[name] if what == "bankrupt" else 0
        purse[name] -= taken
        if what == before.puzzle.text:
            bank[name] += max(purse[name], rules.minimum_win)
        if what == before.puzzle.text or move.verb == "give-up":
            purse = dict.fromkeys(names, 0)
        assert [(p.round_money, p.bank) for p in state.players] == [
            (purse[name], bank[name]) for name in names
        ]
        assert min(purse.values()) >= 0
        assert 0 <= sum(player.tokens for player in state.players) <= rules.tokens
        if state.awaiting:
            assert set(filter(str.isalpha, "".join(view_of(state).board.rows))) <= state.called


@settings(max_examples=200)
@given(MOVES, RULES, NAMES)
def test_a_refused_move_changes_nothing_and_every_game_can_end(moves, rules, names):
    game = authoring.Game(replace(SET, rules=rules), names, puzzles=PUZZLES)
    for move in moves:
        before = game.standing(), game.rows, game.moves
        try:
            game.play(move)
        except ValueError:
            assert (game.standing(), game.rows, game.moves) == before
    for step in range(30):
        if game.legal == ("spin",):
            game.play(f"spin {(100, 200, 300, 400, 500)[step % 5]}")
        elif game.legal:
            game.play("give-up" if "give-up" in game.legal else "pass")
    assert game.over
    assert game.standing()["winners"]
