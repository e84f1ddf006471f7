"""Which moves answer a question, and why the others do not. Only the board and the seat's own hand matter."""

from collections.abc import Iterable

from ludomath.chevaliers.board import Board, Step
from ludomath.chevaliers.cards import FIGHT, SPECIAL_WHITE, Cards
from ludomath.chevaliers.moves import BLACK_CARD, CATAPULT, DRAW, END, NO, ROLL, SACRIFICE, YES, Move
from ludomath.chevaliers.names import AIMS, CARD_NAMES, KNIGHT_NAMES, PLACE_NAMES
from ludomath.chevaliers.rules import FULL_HAND, HOME, MERLINS_TO_CANCEL, MOST_BRAVERY, PLACES, WARS
from ludomath.tabletop.game import IllegalMove

_KINDS = {"draw": "place", "discard": "place", "go": "move", "heal": "heal", "accuse": "accuse"}


def kind_of(move: Move) -> str:
    """A second heroic act must be of another kind than the first."""
    return _KINDS.get(move.verb) or ("special" if move.word in SPECIAL_WHITE else "place")


def is_power(board: Board, seat: int, move: Move) -> bool:
    """Whether this move is the knight's free one of the turn."""
    knight = board.knights[seat]
    return not board.power_used and (
        (knight.name, move.verb) == ("arthur", "swap")
        or ((knight.name, move.verb) == ("galahad", "play") and move.word in SPECIAL_WHITE)
        or (knight.name, move.verb, knight.place) == ("tristan", "go", HOME)
    )


def merlin_targets(board: Board) -> list[str]:
    quests = [each.name for each in board.open_quests if set(each.black) - {"desolation"}]
    return ["catapult"] * bool(board.catapults) + quests + [war for war in WARS if board.quest(war).track]


def moves(board: Board, question: Step, hand: Cards) -> tuple[Move, ...]:
    if question.kind != "act":
        return tuple(_answers(board, question, hand))
    seat, names = question.seat, [knight.name for knight in board.knights]
    tried = [DRAW, *_each("play", hand), *_each("discard", hand), *_each("go", PLACES), *_each("heal", hand)]
    tried += [*_each("accuse", names), *_each("swap", names), END]
    return tuple(move for move in tried if _act_refusal(board, seat, hand, move) is None)


def refusal(board: Board, question: Step, hand: Cards, move: Move) -> IllegalMove | None:
    if move.verb in ("play", "discard", "heal", "give") and move.word in CARD_NAMES and move.word not in hand:
        return IllegalMove("You do not hold this card: {card}.", card=CARD_NAMES[move.word])
    if question.kind == "act":
        return _act_refusal(board, question.seat, hand, move)
    answers = _answers(board, question, hand)
    if move in answers:
        return None
    if question.kind == "evil" and move != SACRIFICE:
        return IllegalMove("Evil comes first: draw a black card, add a catapult or lose 1 bravery.")
    return IllegalMove("That does not answer the question. The moves are: {moves}.", moves=str(answers)[1:-1])


def _each(verb: str, words: Iterable[str]) -> list[Move]:
    return [Move(verb, word) for word in dict.fromkeys(words)]


def _answers(board: Board, question: Step, hand: Cards) -> list[Move]:
    fights = _each("play", (card for card in hand if card in FIGHT))
    match question.kind:
        case "evil":
            return [BLACK_CARD, CATAPULT] + [SACRIFICE] * (not board.knights[question.seat].unmasked)
        case "offer" | "swap":
            return _each("give", hand)
        case "messenger":
            return [*_each("give", hand), END]
        case "discard":
            return _each("discard", hand)
        case "siege":
            return [*fights, ROLL]
        case "kay":
            return [*fights, NO]
        case "merlins":
            return _each("pledge", map(str, range(min(hand.count("merlin"), MERLINS_TO_CANCEL) + 1)))
        case "share" | "recipient" | "rob":
            return _each("choose", (board.knights[seat].name for seat in question.among))
        case "armour" | "clairvoyance":
            return _each("choose", question.cards)
        case "face":
            return _each("choose", ("up", "down"))
        case "war":
            return _each("choose", WARS)
        case "boon":
            return _each("choose", ("self", "others"))
        case "merlin":
            return _each("choose", merlin_targets(board))
        case "heroism":
            return _each("choose", (quest.name for quest in board.open_quests))
    return [YES, NO]


def _act_refusal(board: Board, seat: int, hand: Cards, move: Move) -> IllegalMove | None:
    if move == END:
        return None if board.acts else IllegalMove("A knight makes one heroic act before the turn ends.")
    if reason := _own_refusal(board, seat, hand, move):
        return reason
    if not board.acts or is_power(board, seat, move):
        return None
    if len(board.acts) > 1:
        return IllegalMove("A turn has two heroic acts at most.")
    if kind_of(move) in board.acts:
        return IllegalMove("The second act must be of another kind than the first.")
    if board.knights[seat].bravery < 2:
        return IllegalMove("A second act costs 1 bravery, and may not take the last.")
    return None


def _own_refusal(board: Board, seat: int, hand: Cards, move: Move) -> IllegalMove | None:
    knight, word = board.knights[seat], move.word
    match move.verb:
        case "draw" if knight.place != HOME:
            return IllegalMove("White cards are drawn at the Round Table.")
        case "draw" if len(hand) >= FULL_HAND:
            return IllegalMove("A knight with {limit} cards or more may not draw.", limit=FULL_HAND)
        case "discard" if knight.place != "excalibur":
            return IllegalMove("A discard serves only on the quest for Excalibur.")
        case "heal" if word in hand and hand.count(word) < 3:
            return IllegalMove("Healing takes three identical cards.")
        case "heal" if knight.bravery == MOST_BRAVERY:
            return IllegalMove("Bravery never goes above {limit}.", limit=MOST_BRAVERY)
        case "play" if word in hand:
            return _card_refusal(board, seat, word)
        case "go" if word in PLACES:
            return _journey_refusal(board, seat, word)
        case "accuse" | "swap" if word in KNIGHT_NAMES:
            return _meeting_refusal(board, seat, move)
    if move == DRAW or (move.verb in ("discard", "heal") and word in hand):
        return None
    return IllegalMove("“{move}” is not a heroic act.", move=move)


def _card_refusal(board: Board, seat: int, card: str) -> IllegalMove | None:
    knight = board.knights[seat]
    if card == "merlin" and "vivien" in board.curses:
        return IllegalMove("Vivien bars Merlin until a quest is won.")
    if card == "merlin" and not merlin_targets(board):
        return IllegalMove("Merlin has nothing to remove.")
    if card == "messenger" and (knight.cards < 2 or not board.others(seat)):
        return IllegalMove("The Messenger needs a card to carry, and a knight to receive it.")
    if card in SPECIAL_WHITE:
        return None
    if knight.place == HOME:
        if card not in FIGHT:
            return IllegalMove("Only Fight cards serve against a catapult.")
        return None if board.catapults else IllegalMove("There is no catapult to fight.")
    quest = board.quest(knight.place)
    if quest.name == "excalibur":
        return IllegalMove("For Excalibur a card is discarded, not played.")
    if not quest.takes(card):
        return IllegalMove(
            "{card} does not fit this quest, which takes {aim}.", card=CARD_NAMES[card], aim=AIMS[quest.name]
        )
    if card == "grail" and "dark_forest" in board.curses:
        return IllegalMove("The Dark Forest bars Grail cards until a quest is won.")
    return None


def _journey_refusal(board: Board, seat: int, place: str) -> IllegalMove | None:
    status = "open" if place == HOME else board.quest(place).status
    if place == board.knights[seat].place:
        return IllegalMove("You are there already.")
    if status == "waiting":
        return IllegalMove("The Dragon comes only after Lancelot’s quest.")
    if status != "open":
        return IllegalMove("This quest is over: {quest}.", quest=PLACE_NAMES[place])
    if board.rules.is_solo(place) and (there := board.at(place)):
        name = KNIGHT_NAMES[board.knights[there[0]].name]
        return IllegalMove("This is a solo quest, and {knight} is on it.", knight=name)
    return None


def _meeting_refusal(board: Board, seat: int, move: Move) -> IllegalMove | None:
    knight = board.knights[seat]
    if move.verb == "swap":
        if not is_power(board, seat, move) or not knight.cards:
            return IllegalMove("Only Arthur swaps, once a turn, and he needs a card.")
    elif board.is_unmasked:
        return IllegalMove("The traitor is unmasked already.")
    elif board.rules.late_accusation and not board.is_midgame:
        return IllegalMove("It is too early to accuse: these rules wait for 6 catapults or 6 swords.")
    elif board.rules.one_accusation and knight.has_accused:
        return IllegalMove("Under these rules a knight accuses only once.")
    if not any(other.name == move.word and other.place for other in board.knights if other != knight):
        return IllegalMove("Choose another knight who is still in play.")
    return None
