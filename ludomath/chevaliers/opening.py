"""Setting up: a whole game, or the short ending."""

from ludomath.chevaliers.board import Board, Clue, Knight, Quest, State, Step
from ludomath.chevaliers.cards import BLACK, WHITE, rest_of, shuffled
from ludomath.chevaliers.clues import SCALE, TELLS
from ludomath.chevaliers.referee import Referee
from ludomath.chevaliers.rules import FIRST_CARDS, KNIGHTS, LOYALTY_CARDS, QUESTS, Rules
from ludomath.chevaliers.turns import carry_on
from ludomath.probability.chance import below

_ENDING_QUESTS = (
    Quest("black_knight", black=("black_knight_3", "black_knight_1")),
    Quest("lancelot", "lost"),
    Quest("dragon", black=("lancelot_3",)),
    Quest("excalibur", black=("excalibur",), track=1),
    Quest("grail", "won"),
    Quest("picts", white=("1",), track=2),
    Quest("saxons", white=("1", "2", "3"), track=1),
)
_ENDING_PAST = ("catapult", "face_down", "catapult", "hoard", "catapult", "face_down", "catapult")


def seating(players: int, seed: int, first: str | None) -> tuple[str, ...]:
    order = shuffled(KNIGHTS, seed, "knights")
    return tuple(sorted(order, key=lambda name: name != first))[:players]


def deal_loyalty(players: int, seed: int, first_is_traitor: bool | None) -> int | None:
    """The traitor's card is as likely to be in each place left to it, dealt or not."""
    if first_is_traitor:
        return 0
    first = int(first_is_traitor is False)
    place: int = first + below(LOYALTY_CARDS - first, seed, "loyalty")
    return place if place < players else None


def first_state(rules: Rules, names: tuple[str, ...], traitor: int | None, seed: int, short: bool) -> State:
    seats = len(names)
    quests = tuple(Quest(name, "waiting" if name == "dragon" else "open") for name in QUESTS)
    board = Board(rules, tuple(map(Knight, names)), quests, loyalty_known=seats > 3)
    agenda: tuple[Step, ...] = (Step("offer", 0, shown=True), Step("turn", 0))
    if short:
        board, agenda = _near_the_end(board, traitor, seed), agenda[1:]
    laid = [card for quest in board.quests for card in quest.white + quest.black]
    white = shuffled(rest_of(WHITE, laid + ["merlin"] * seats).elements(), seed, "white deck", 0)
    black = shuffled(rest_of(BLACK, laid).elements(), seed, "black deck", 0)
    referee = Referee(State(board, traitor, ((),) * seats, white, black, agenda), seed)
    for seat in range(seats):
        referee.give(seat, ("merlin", *referee.draw_white(FIRST_CARDS)))
    return carry_on(referee)


def _near_the_end(board: Board, traitor: int | None, seed: int) -> Board:
    """Nine swords are on the table. The other knights' past clues are drawn as bots would have given them."""
    seats = len(board.knights)
    clues = [
        Clue(past * seats + seat, seat, tell, below(SCALE, seed, "past", past, seat) < chance * SCALE)
        for past, tell in enumerate(_ENDING_PAST)
        for seat in range(1, seats)
        for chance in [TELLS[tell][seat == traitor]]
    ]
    return board._replace(
        quests=_ENDING_QUESTS,
        loyalty_known=True,
        catapults=8,
        white_swords=5,
        black_swords=4,
        turn=len(_ENDING_PAST) * seats,
        clues=tuple(clues),
    )
