"""The ordinary round: spin, call, buy and solve (rules 4 to 17, 30 and 37)."""

from authoring.game import events
from authoring.game.events import Event
from authoring.game.moves import Buy, Call, GiveUp, Move, Pass, Solve, Spin, UseToken, Verb, Verdict
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.rounds import steps
from authoring.game.rounds.steps import players_after_adding
from authoring.game.rules import BANKRUPT, FREE_SPIN, PRIZE, Wedge
from authoring.game.state import MoveResult, Phase, State

_ALWAYS = (Verb.PASS, Verb.TIMEOUT)
_LEGAL = {
    Phase.CONSONANT: (Verb.CALL, *_ALWAYS),
    Phase.TOKEN: (Verb.TOKEN, *_ALWAYS),
    Phase.SPIN: (Verb.SPIN, *_ALWAYS),
}
_ON_ANY_TURN = (Verb.SOLVE, Verb.GIVE_UP, *_ALWAYS)
# By whether the player may spin, and whether they may buy.
_LEGAL_ON_A_TURN = {
    (True, True): (Verb.SPIN, Verb.BUY, *_ON_ANY_TURN),
    (True, False): (Verb.SPIN, *_ON_ANY_TURN),
    (False, True): (Verb.BUY, *_ON_ANY_TURN),
    (False, False): _ON_ANY_TURN,
}


def begin(state: State) -> State:
    """Give the starter the first turn."""
    return state._replace(awaiting=Phase.TURN)


def legal(state: State) -> tuple[Verb, ...]:
    """Return the moves that are allowed now."""
    if state.awaiting in _LEGAL:
        return _LEGAL[state.awaiting]
    rules = state.rules
    may_spin = not (rules.one_letter and state.called_this_turn)
    may_buy = not rules.call_vowels and state.player.round_money >= rules.vowel_price
    return _LEGAL_ON_A_TURN[may_spin, may_buy]


def explain_refusal(state: State, verb: Verb) -> RefusedMove | None:
    """Return why the player cannot spin or buy on this turn, or None for other moves."""
    player, rules = state.player, state.rules
    if verb is Verb.BUY and rules.call_vowels:
        return RefusedMove(Reason.NO_BUYING)
    if verb is Verb.BUY:
        values = {"player": player.name, "price": rules.vowel_price, "money": player.round_money}
        return RefusedMove(Reason.NO_MONEY, **values)
    return RefusedMove(Reason.ONE_LETTER) if verb is Verb.SPIN else None


def play(state: State, move: Move) -> MoveResult:
    """Make a move in an ordinary round."""
    match move:
        case Spin(wedge) if wedge is not None:
            return _spin(state, wedge)
        case Call(letter):
            return _call(state, letter)
        case Buy(letter):
            return _buy(state, letter)
        case Solve() | Verdict():
            if steps.is_right(state, move):
                return steps.win(state, steps.wheel_prize(state))
            return _lose_turn(*steps.record_wrong_answer(state, move))
        case UseToken():
            return _use_token(state)
        case Pass() if state.awaiting is Phase.TOKEN:
            return steps.next_seat(state, Phase.TURN), (events.KeptToken(state.player.name),)
        case Pass(timed_out):
            return _lose_turn(state, events.Passed(state.player.name, timed_out))
        case GiveUp():
            return steps.end_unsolved(state, given_up=True)
    raise AssertionError(move)


def _spin(state: State, wedge: Wedge) -> MoveResult:
    """Do what the wedge says."""
    player = state.player
    spun = events.Spun(player.name, wedge)
    if isinstance(wedge, int):
        return state._replace(awaiting=Phase.CONSONANT, stake=wedge), (spun,)
    if wedge is FREE_SPIN:
        if sum(other.tokens for other in state.players) >= state.rules.tokens:
            return state._replace(awaiting=Phase.TURN), (spun, events.NoTokenLeft())
        state = state._replace(awaiting=Phase.TURN, players=players_after_adding(state, tokens=1))
        return state, (spun, events.GotToken(player.name))
    if wedge is PRIZE:
        state = state._replace(awaiting=Phase.TURN)
        left = state.rules.prizes[sum(len(other.prizes) for other in state.players) :]
        if not left:
            return state, (spun, events.NoPrizeLeft())
        winner = player._replace(prizes=(*player.prizes, left[0]))
        won = events.WonPrize(player.name, left[0])
        return steps.with_player(state, state.seat, winner), (spun, won)
    if wedge is BANKRUPT:
        lost = player.round_money
        state = state._replace(players=players_after_adding(state, money=-lost), forfeit=lost)
        return _lose_turn(state, spun, events.WentBankrupt(player.name, lost))
    return _lose_turn(state, spun)


def _call(state: State, letter: str) -> MoveResult:
    """Call a letter after a spin."""
    name = state.player.name
    if state.rules.one_letter:
        state = state._replace(called_this_turn=True)
    if letter in state.puzzle.alphabet.vowels and not state.rules.call_vowels:
        return _lose_turn(state, events.UnboughtVowel(name, letter))
    if letter in state.called:
        return _lose_turn(state, events.Repeated(name, letter))
    count = steps.count_of(state, letter)
    return _open(state, letter, events.Called(name, letter, count, state.stake * count))


def _buy(state: State, letter: str) -> MoveResult:
    """Buy a vowel. Raises RefusedMove for a consonant."""
    name, price, vowels = state.player.name, state.rules.vowel_price, state.puzzle.alphabet.vowels
    if letter not in vowels:
        raise RefusedMove(Reason.NOT_A_VOWEL, vowels=" ".join(vowels))
    if letter in state.called:
        state = state._replace(players=players_after_adding(state, money=-price))
        return _lose_turn(state, events.Repeated(name, letter, price))
    return _open(state, letter, events.Bought(name, letter, steps.count_of(state, letter), price))


def _use_token(state: State) -> MoveResult:
    back = state.forfeit if state.rules.token_saves_money else 0
    players = players_after_adding(state, money=back, tokens=-1)
    used = events.UsedToken(state.player.name, back)
    return state._replace(players=players, awaiting=Phase.SPIN, forfeit=0), (used,)


def _open(state: State, letter: str, event: events.Called | events.Bought) -> MoveResult:
    """Open a new letter and settle its money. The turn is lost if it is not in the puzzle."""
    money = event.money if isinstance(event, events.Called) else -event.price
    state = state._replace(
        players=players_after_adding(state, money=money),
        called=state.called | {letter},
        awaiting=Phase.TURN,
        stake=0,
    )
    return (state, (event,)) if event.count else _lose_turn(state, event)


def _lose_turn(state: State, *happened: Event) -> MoveResult:
    """Pass the turn on, or first offer a player who has a token to use it."""
    if state.player.tokens:
        return state._replace(awaiting=Phase.TOKEN, stake=0), happened
    return steps.next_seat(state, Phase.TURN), happened
