"""A bot's answer when it gives no tell. It never looks at its loyalty, or the posterior would be wrong."""

from collections import Counter
from collections.abc import Iterator

from ludomath.chevaliers.board import Board, Quest, Step
from ludomath.chevaliers.cards import BLACK, COMBAT, FIGHT, SPECIAL_BLACK, points, rest_of
from ludomath.chevaliers.legal import is_power, merlin_targets
from ludomath.chevaliers.moves import BLACK_CARD, DRAW, END, NO, ROLL, SACRIFICE, YES, Move
from ludomath.chevaliers.plans import P, cards_for, cheapest, fights, siege_cards, use_of, worth
from ludomath.chevaliers.rules import COMBATS, DIE, HOME, MOST_BRAVERY, MOST_CATAPULTS, QUESTS, WARS
from ludomath.chevaliers.clues import RICH_HAND, is_grounded, prime_suspect
from ludomath.chevaliers.view import View

GRAVE = 4
_SPELL_HARM = {"morgan_draws": 5, "morgan_catapults": 4, "morgan_wounds": 5, "mists": 5, "guinevere": 4}


def _left(quest: Quest) -> int:
    """The black cards, invaders or steps that evil still needs there."""
    if quest.name == "excalibur":
        return QUESTS[quest.name].evil + quest.track
    return QUESTS[quest.name].evil - len(quest.black) - quest.track + len(quest.white) * (quest.name == "grail")


def _loss(board: Board, quest: Quest) -> float:
    """A few black swords do no harm: they bring the end nearer."""
    terms = QUESTS[quest.name]
    excess = board.black_swords + terms.swords + ("mists" in board.curses) - 4
    return 2 * max(excess, 0) + 0.6 * terms.catapults + 0.3 * len(quest.white) + 2 * (not terms.repeats and not terms.groups) * (board.white_swords < 7)


def harm(board: Board, card: str) -> float:
    quest = board.threatened(card)
    if quest is None:
        return _SPELL_HARM.get(card, 2.5) if card in SPECIAL_BLACK else 1.5
    if quest.status != "open":
        return 9 if board.catapults == MOST_CATAPULTS - 1 else 2
    if _left(quest) == 1:
        return 2 + _loss(board, quest)
    return 0.5 + int(card[-1]) / 5 if card in COMBAT else 2 if card == "desolation" else 1


def _evil(view: View) -> Move:
    board, bravery = view.board, view.knight.bravery
    if bravery < 2:
        return BLACK_CARD
    cards = Counter(view.foreseen[:1]) or rest_of(BLACK, board.black_discards)
    risk = sum(count * harm(board, card) for card, count in cards.items()) / cards.total()
    return SACRIFICE if risk > P[f"s{min(bravery, 5)}"] else BLACK_CARD


def _merlin_target(board: Board) -> tuple[float, str]:
    def need(target: str) -> float:
        if target == "catapult":
            return 1 + P["mslope"] * (board.catapults - P["merlincat"])
        quest = board.quest(target)
        return P["quester"] * _loss(board, quest) / _left(quest) ** 1.5

    return max(((need(target), target) for target in merlin_targets(board)), default=(0, ""))


def _nearest_win(board: Board) -> tuple[float, str]:
    def progress(quest: Quest) -> float:
        if quest.name == "excalibur":
            return quest.track / 5
        size = 7 if quest.name == "grail" else quest.size
        return len(quest.white) / size * (_left(quest) > 1)

    return max((progress(quest), quest.name) for quest in board.open_quests)


def _specials(view: View) -> Iterator[tuple[float, str]]:
    board, hand = view.board, view.hand
    if "merlin" in hand:
        yield P["merlin"] * _merlin_target(board)[0], "merlin"
    if "heroism" in hand:
        yield 2 * (_nearest_win(board)[0] >= 0.6), "heroism"
    yield from {2.5: "reinforcements", 2.4: "piety", 2.2: "fate", 0.7: "clairvoyance"}.items()
    yield P["lady"] if board.quest("excalibur").status == "open" else 2 * (view.knight.bravery < 5), "lady"
    yield P["conv"] * len(board.at(HOME)), "convocation"


def _acts(view: View, question: Step) -> Iterator[tuple[float, Move]]:
    board, knight = view.board, view.knight
    suspect = prime_suspect(board, question)
    if suspect is not None and is_grounded(board, view.seat, suspect):
        yield 9, Move("accuse", board.knights[suspect].name)
    for value, card in _specials(view):
        if card in view.hand:
            yield value, Move("play", card)
    for quest in board.open_quests:
        cards = cards_for(view, quest)
        if knight.place != quest.name:
            yield worth(view, quest, cards), Move("go", quest.name)
        elif cards:
            yield worth(view, quest, cards), Move("discard" if quest.name == "excalibur" else "play", cards[0])
    drawing = P["draw"] - P["drawfall"] * (len(view.hand) - 4)
    thrown = siege_cards(fights(view), int(P["fight"]))
    siege = P["siege"] * (board.catapults - P["siegefrom"]) * min(points(thrown) - 1, DIE) / DIE
    siege *= points(thrown) > (DIE - 1 if knight.bravery < 2 else 4)
    if knight.place != HOME:
        yield max(drawing, siege) * P["home"], Move("go", HOME)
    else:
        if len(view.hand) < RICH_HAND:  # with more, drawing is a tell
            yield drawing, DRAW
        if thrown:
            yield siege, Move("play", thrown[-1])
    for card in dict.fromkeys(view.hand):
        if view.hand.count(card) >= 3:
            yield P["heal"] + 0.5 * (knight.bravery < 2) - 0.3 * use_of(view, card), Move("heal", card)
    if knight.name == "arthur" and view.hand and (others := board.others(view.seat)):
        yield 0.4, Move("swap", board.knights[others[board.turn // len(board.knights) % len(others)]].name)


def _act(view: View, question: Step) -> Move:
    board = view.board
    ranked = sorted(_acts(view, question), key=lambda each: -each[0])
    allowed = [(value, move) for value, move in ranked if view.allows(move)]
    for rank, (value, move) in enumerate(allowed):
        if is_power(board, view.seat, move) and value > 0.35 and (move.verb != "go" or rank == 0):
            return move
    value, best = next(((v, move) for v, move in allowed if move.verb != "swap"), (0, END))
    if not board.acts:
        return best
    eager = view.knight.bravery >= P["second"] and value > P.get("eager", 0.9)
    return best if eager or (value > 3 and view.knight.bravery > 2) else END


def answer(view: View, question: Step) -> Move:
    board, knight, knights = view.board, view.knight, view.board.knights
    match question.kind:
        case "evil":
            return _evil(view)
        case "act":
            return _act(view, question)
        case "offer" if view.hand.count("grail") == 1:
            return Move("give", "grail")
        case "share" if question.cards[0] == "grail":  # together, they save journeys
            return Move("choose", knights[question.among[0]].name)
        case "offer" | "swap":
            return Move("give", cheapest(view))
        case "discard":
            return Move("discard", cheapest(view))
        case "share" if view.seat in question.among and not question.shown and question.cards[0] != "grail" and knight.cards < P["greed"]:
            return Move("choose", knight.name)
        case "share" | "recipient":
            return Move("choose", knights[min(question.among, key=lambda seat: knights[seat].cards)].name)
        case "armour" | "clairvoyance":
            return Move("choose", min(question.cards, key=lambda card: harm(board, card)))
        case "face":  # the white card is welcome, unless a comrade there needs to see this one
            return Move("choose", "up" if set(board.at(question.about)) - {view.seat} else "down")
        case "war":
            return Move("choose", min(WARS, key=lambda war: (board.quest(war).track, len(board.quest(war).white))))
        case "merlins":
            return Move("pledge", str(min(view.hand.count("merlin"), 3) * (harm(board, question.about) > GRAVE)))
        case "excalibur":
            return YES if question.about in BLACK and harm(board, question.about) > GRAVE else NO
        case "volunteer":
            able = knight.cards >= 6 if question.about == "morgan_cards" else knight.bravery >= 5
            return YES if able and len(board.company()) > 3 else NO
        case "siege":
            aim = int(P["fight"]) + (knight.bravery < 2) - ("excalibur" in knight.relics) - points(question.cards)
            more = siege_cards(fights(view), aim) if aim > 0 else ()
            return Move("play", more[-1]) if more else ROLL
        case "kay":
            enough = [card for card in fights(view) if int(card) + question.number > 0]
            return Move("play", enough[0]) if enough else NO
        case "merlin":
            return Move("choose", _merlin_target(board)[1])
        case "heroism":
            return Move("choose", _nearest_win(board)[1])
        case "boon":
            own = min(3, MOST_BRAVERY - knight.bravery) if question.about == "piety" else 4
            return Move("choose", "self" if own > len(board.others(view.seat)) else "others")
        case "return":
            return NO if cards_for(view, board.quest(knight.place)) else YES
        case "messenger":
            return END
    return YES
