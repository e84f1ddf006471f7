"""What a bot could do with its hand at each place, and what that is worth.

Worths have no unit: drawing cards is worth DRAWING. They were tuned for loyal wins on seeded games.
"""

from collections import Counter
from functools import cache, lru_cache

from ludomath.chevaliers.board import Quest
from ludomath.chevaliers.cards import FIGHT, HIDDEN, Cards, combat_cards, points, rest_of, strength, without
from ludomath.chevaliers.odds import combinations_of, hidden_sum
from ludomath.chevaliers.rules import COMBATS, GRAIL_SLOTS, QUESTS, RIVER, WARS, straight
from ludomath.chevaliers.view import View

DRAWING = 1.25
_JOURNEY = 2.2  # in acts, there and back


def use_of(view: View, card: str) -> float:
    """How much a card is worth keeping."""
    if card == "grail":
        grail = view.board.quest("grail")
        return 3 + len(grail.white) if grail.status == "open" else 0
    if card in FIGHT:
        return int(card) * 0.7 + 0.3 * (view.hand.count(card) == 2)
    return 1 if card in ("messenger", "convocation") else 6


def cheapest(view: View) -> str:
    return min(view.hand, key=lambda card: use_of(view, card))


def fights(view: View) -> Cards:
    return tuple(card for card in view.hand if card in FIGHT)


@lru_cache(maxsize=4096)
def siege_cards(cards: Cards, aim: int) -> Cards:
    """The Fight cards whose sum is the least that reaches `aim`; all of them if none does."""
    reached: dict[int, Cards] = {0: ()}
    for card in cards:
        for total, used in list(reached.items()):
            if total < aim:
                reached.setdefault(total + int(card), (*used, card))
    return reached[min((total for total in reached if total >= aim), default=max(reached))]


@cache
def _goals(quest: str) -> list[Counter[str]]:
    return [Counter(goal) for goal in combinations_of(quest)]


@lru_cache(maxsize=4096)
def completion(quest: str, laid: Cards, cards: Cards) -> Cards:
    """As many of these cards as a combat can take, the strongest possible, highest first."""
    down, held = Counter(laid), Counter(laid + cards)
    parts = [tuple(((goal & held) - down).elements()) for goal in _goals(quest) if down <= goal]
    return tuple(sorted(max(parts, key=lambda part: (len(part), points(part))), reverse=True))


def cards_for(view: View, quest: Quest) -> Cards:
    """What the bot would play there, in order."""
    if quest.name in COMBATS:
        return completion(quest.name, quest.white, fights(view))
    if quest.name in WARS:
        hand, run = view.hand, []
        for card in straight("mordred" in quest.marks)[len(quest.white) :]:
            if card not in hand:
                break
            hand = without(hand, card)
            run.append(card)
        return tuple(run)
    if quest.name == "grail":
        return () if "dark_forest" in view.board.curses else ("grail",) * view.hand.count("grail")
    dearest = 4.4 + max(abs(quest.track) - 2, 0)
    uses = sorted((use_of(view, card), card) for card in view.hand)
    return tuple(card for use, card in uses[: _missing(quest)] if use < dearest)


def _missing(quest: Quest) -> int:
    if quest.name == "excalibur":
        return RIVER - quest.track
    return (GRAIL_SLOTS + len(quest.black) if quest.name == "grail" else quest.size) - len(quest.white)


@lru_cache(maxsize=4096)
def _combat_odds(quest: Quest, total: int, complete: bool) -> float:
    """One more black card is expected; a knight who cannot complete the combination waits for them all."""
    shown = [card for card in quest.black if card != HIDDEN]
    left = rest_of(combat_cards(quest.name), shown).elements()
    unknown = (len(quest.black) + 1 if complete else QUESTS[quest.name].evil) - len(shown)
    law = hidden_sum(tuple(strength(card, quest.name) for card in left), unknown)
    return law.count(range(total - sum(strength(card, quest.name) for card in shown))) / law.total


def _card_worth(view: View, quest: Quest, cards: Cards) -> float:
    board, laid, short = view.board, len(quest.white), _missing(quest) - len(cards)
    if quest.name in COMBATS:
        odds = _combat_odds(quest, points(quest.white + cards), not short)
        return (1.2 + 0.1 * len(quest.black) + 0.5 * laid) * odds * 0.65**short
    if quest.name in WARS:
        return 0.2 + 0.1 * quest.track + 0.26 * (laid + len(cards)) + 0.08 * board.swords
    if quest.name == "grail":
        return 0.2 + 0.2 * max(laid + len(cards) - len(quest.black), 0)
    # Once Excalibur is won its fifteen black cards turn into catapults, so there is no hurry.
    early = max(quest.track + 1, 0) * max(7 - board.swords, 0)
    return 1.7 + 0.22 * abs(quest.track) + 0.07 * quest.track - 0.03 * early


def worth(view: View, quest: Quest, cards: Cards) -> float:
    """That of one act there. A journey is spread over the cards that it would let the bot play."""
    alone = not view.board.at(quest.name)
    if not cards:
        return 0
    if view.knight.place == quest.name:
        return _card_worth(view, quest, cards) + (1.1 if quest.name in COMBATS else 0.65)
    if quest.name in WARS and not alone:
        return 0
    finishing = 0.85 * (alone and len(cards) >= _missing(quest))
    return (_card_worth(view, quest, cards) + finishing) * len(cards) / (len(cards) + _JOURNEY)
