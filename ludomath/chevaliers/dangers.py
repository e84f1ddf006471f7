"""How a bot rates evil's progress, and the knights' own."""

from ludomath.chevaliers.board import Board, Quest
from ludomath.chevaliers.cards import COMBAT, SPECIAL_BLACK
from ludomath.chevaliers.legal import merlin_targets
from ludomath.chevaliers.rules import GRAIL_SLOTS, MOST_CATAPULTS, QUESTS, RIVER

GRAVE = 4  # a black card that does more harm than this is worth cancelling
_SPELL_HARM = {"morgan_draws": 5, "morgan_catapults": 4, "morgan_wounds": 5, "mists": 5, "guinevere": 4}


def _left(quest: Quest) -> int:
    """The black cards, invaders or steps that evil still needs there."""
    if quest.name == "excalibur":
        return RIVER + quest.track
    in_the_way = len(quest.white) if quest.name == "grail" else 0
    return QUESTS[quest.name].evil - len(quest.black) - quest.track + in_the_way


def _loss(board: Board, quest: Quest) -> float:
    """The first few black swords do no harm: they bring the end nearer."""
    terms = QUESTS[quest.name]
    excess = max(board.black_swords + terms.swords + ("mists" in board.curses) - 4, 0)
    needed = quest.name in ("excalibur", "grail") and board.white_swords < 7
    return 2 * (excess + needed) + 0.6 * terms.catapults + 0.3 * len(quest.white)


def harm(board: Board, card: str) -> float:
    quest = board.threatened(card)
    if quest is None:
        return _SPELL_HARM.get(card, 2.5) if card in SPECIAL_BLACK else 1.5
    if quest.status != "open":
        return 9 if board.catapults == MOST_CATAPULTS - 1 else 2
    if _left(quest) == 1:
        return 2 + _loss(board, quest)
    return 0.5 + int(card[-1]) / 5 if card in COMBAT else 2 if card == "desolation" else 1


def merlins_task(board: Board) -> tuple[float, str]:
    """The most pressing, with its worth."""

    def need(target: str) -> float:
        if target == "catapult":
            return 0.1 + 0.32 * board.catapults
        quest = board.quest(target)
        return float(0.45 * _loss(board, quest) / _left(quest) ** 1.5)

    return max(((need(target), target) for target in merlin_targets(board)), default=(0, ""))


def nearest_win(board: Board) -> tuple[float, str]:
    """The quest most advanced, with its share done."""

    def progress(quest: Quest) -> float:
        if quest.name == "excalibur":
            return quest.track / RIVER
        return len(quest.white) / (GRAIL_SLOTS if quest.name == "grail" else quest.size) * (_left(quest) > 1)

    return max((progress(quest), quest.name) for quest in board.open_quests)
