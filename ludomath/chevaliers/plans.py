"""What a bot could do with its hand at each place, and what that is worth. Loyalty plays no part here."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, takewhile

from ludomath.chevaliers.board import Quest
from ludomath.chevaliers.cards import FIGHT, HIDDEN, Cards, combat_cards, points, strength, without
from ludomath.chevaliers.odds import combinations_of, hidden_sum
from ludomath.chevaliers.rules import COMBATS, DIE, GRAIL_SLOTS, QUESTS, RIVER, WARS, straight
from ludomath.chevaliers.view import View

P = dict(s2=2.2, s3=1.5, s4=1.2, s5=0.8, conv=0.3, lady=0.9, greed=8, wneed=0.1, eearly=0.15, gearly=0.05, solostay=1.0, quester=0.6, mslope=0.3, grail=1.06, gdanger=0.13, exc=1.16, edanger=0.2, elead=0.03, war=0.8, wdanger=0.12, wprog=0.14, combat=1.4, cdanger=0.13, draw=0.9, drawfall=0.08, siege=0.3, siegefrom=3.5, second=4.52, merlincat=6, crowd=-0.1, keep=3.75, home=0.77, cmin=0.37, fight=7.67, heal=1.0, trip=1.5, stay=0.54, eager=1.09, finish=0.53, merlin=1.01, gkeep=3.44, short=0.56)


def use_of(view: View, card: str) -> float:
    """How much a card is worth keeping."""
    if card == "grail":
        return P["gkeep"] if view.board.quest("grail").status == "open" else 0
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


@lru_cache(maxsize=4096)
def completion(quest: str, laid: Cards, cards: Cards) -> Cards:
    """The strongest cards of the hand that complete a combat, highest first."""
    down, held = Counter(laid), Counter(laid + cards)
    parts = [tuple(((goal & held) - down).elements()) for goal in _goals(quest) if down <= goal]
    return tuple(sorted(max(parts, key=lambda part: (len(part), points(part))), reverse=True))


@cache
def _goals(quest: str) -> list[Counter[str]]:
    return [Counter(goal) for goal in combinations_of(quest)]


@lru_cache(maxsize=4096)
def _combat_odds(quest: Quest, total: int, complete: bool) -> float:
    """A knight who cannot complete the combination has to wait for evil's last card."""
    shown = [card for card in quest.black if card != HIDDEN]
    left = Counter(combat_cards(quest.name)) - Counter(shown)
    unknown = (len(quest.black) + 1 if complete else QUESTS[quest.name].evil) - len(shown)
    law = hidden_sum(tuple(strength(card, quest.name) for card in left.elements()), unknown)
    return law.count(range(total - sum(strength(card, quest.name) for card in shown))) / law.total


def cards_for(view: View, quest: Quest) -> Cards:
    """What the bot would play there, in order."""
    if quest.name in COMBATS:
        return completion(quest.name, quest.white, fights(view))
    if quest.name in WARS:
        needed, hand, run = straight("mordred" in quest.marks)[len(quest.white) :], view.hand, []
        for card in needed:
            if card not in hand:
                break
            run.append(card)
            hand = without(hand, card)
        return tuple(run)
    if quest.name == "grail":
        return () if "dark_forest" in view.board.curses else ("grail",) * view.hand.count("grail")
    keep = P["keep"] + max(abs(quest.track) - 2, 0)
    spare = sorted((card for card in view.hand if use_of(view, card) < keep), key=lambda c: use_of(view, c))
    return tuple(spare[: RIVER - quest.track])


def worth(view: View, quest: Quest, cards: Cards) -> float:
    """The value of one act there. The journey, if any, is spread over the cards."""
    here = view.knight.place == quest.name
    if not cards:
        return 0
    if quest.name in COMBATS:
        odds = _combat_odds(quest, points(quest.white + cards), len(cards) == _missing(quest))
        each = (P["combat"] + P["cdanger"] * len(quest.black) + 0.5 * len(quest.white)) * odds
        each *= P["short"] ** (_missing(quest) - len(cards)) * (here or odds > P["cmin"])
    elif quest.name in WARS:
        done = len(quest.white) + len(cards)
        each = P["war"] + P["wdanger"] * quest.track + P["wprog"] * (done - 3) + P["wneed"] * (view.board.swords - 4)
        each *= here or not view.board.at(quest.name)
    elif quest.name == "grail":
        each = P["grail"] + P["gdanger"] * max(len(quest.black), len(quest.white))
    else:
        each = P["exc"] + P["edanger"] * abs(quest.track) + P["elead"] * quest.track
    if quest.name in ("grail", "excalibur"):
        # Once such a quest is over its black cards turn into catapults, so it is best finished late.
        lead = quest.track if quest.name == "excalibur" else len(quest.white) - len(quest.black)
        each -= P[quest.name[0] + "early"] * max(lead + 1, 0) * max(7 - view.board.swords, 0) / 3
    if here:
        return each + P["solostay" if quest.name in COMBATS else "stay"]
    each -= (quest.name not in WARS) * P["crowd"] * len(view.board.at(quest.name))
    each += P["finish"] * (len(cards) >= _missing(quest) and not view.board.at(quest.name))
    return each * len(cards) / (len(cards) + P["trip"])


def _missing(quest: Quest) -> int:
    if quest.name == "excalibur":
        return RIVER - quest.track
    return (GRAIL_SLOTS + len(quest.black) if quest.name == "grail" else quest.size) - len(quest.white)
