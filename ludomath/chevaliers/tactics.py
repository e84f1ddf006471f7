"""A bot's answer when it gives no tell.

It must never look at its loyalty, nor make a tell's move on a tell's occasion: the posterior would be wrong.
"""

from collections import Counter
from collections.abc import Iterator

from ludomath.chevaliers.board import Step
from ludomath.chevaliers.cards import BLACK, points, rest_of
from ludomath.chevaliers.clues import RICH_HAND, is_grounded, prime_suspect
from ludomath.chevaliers.dangers import GRAVE, harm, merlins_task, nearest_win
from ludomath.chevaliers.legal import is_power
from ludomath.chevaliers.moves import BLACK_CARD, DRAW, END, NO, ROLL, SACRIFICE, YES, Move
from ludomath.chevaliers.plans import DRAWING, cards_for, cheapest, fights, siege_cards, use_of, worth
from ludomath.chevaliers.rules import DIE, HOME, MERLINS_TO_CANCEL, MOST_BRAVERY, WARS
from ludomath.chevaliers.view import View

_BEARABLE = {2: 1.3, 3: 1.3, 4: 1.1, 5: 0.85, 6: 0.85}  # by bravery, the mean harm up to which it draws


def _evil(view: View) -> Move:
    board, bravery = view.board, view.knight.bravery
    if bravery not in _BEARABLE:
        return BLACK_CARD
    cards = Counter(view.foreseen[:1]) or rest_of(BLACK, board.black_discards)
    risk = sum(count * harm(board, card) for card, count in cards.items()) / cards.total()
    return SACRIFICE if risk > _BEARABLE[bravery] else BLACK_CARD


def _special(view: View, card: str) -> float:
    board = view.board
    match card:
        case "merlin":
            return merlins_task(board)[0]
        case "heroism":
            return 2 * (nearest_win(board)[0] >= 0.6)
        case "lady":
            return 1 if board.quest("excalibur").status == "open" else 2 * (view.knight.bravery < 5)
        case "convocation":
            return 0.4 * len(board.at(HOME))
    return {"reinforcements": 2.5, "piety": 2.4, "fate": 2.2, "clairvoyance": 0.7}.get(card, 0)


def _at_home(view: View) -> Iterator[tuple[float, Move]]:
    thrown = siege_cards(fights(view), DIE + 1)
    worth_trying = points(thrown) >= (DIE if view.knight.bravery < 2 else 5)
    siege = 0.37 * (view.board.catapults - 3) * min(points(thrown) - 1, DIE) / DIE * worth_trying
    if view.knight.place != HOME:
        yield max(DRAWING, siege) / 2, Move("go", HOME)
        return
    if len(view.hand) < RICH_HAND:  # with more, drawing is a tell
        yield DRAWING, DRAW
    if thrown:
        yield siege, Move("play", thrown[-1])


def _acts(view: View, question: Step) -> Iterator[tuple[float, Move]]:
    board, knight = view.board, view.knight
    suspect = prime_suspect(board, question)
    if suspect is not None and is_grounded(board, view.seat, suspect):
        yield 9, Move("accuse", board.knights[suspect].name)
    yield from _at_home(view)
    for quest in board.open_quests:
        cards = cards_for(view, quest)
        if knight.place != quest.name:
            yield worth(view, quest, cards), Move("go", quest.name)
        elif cards:
            yield (
                worth(view, quest, cards),
                Move("discard" if quest.name == "excalibur" else "play", cards[0]),
            )
    for card in dict.fromkeys(view.hand):
        if value := _special(view, card):
            yield value, Move("play", card)
        if view.hand.count(card) >= 3:
            yield 0.85 + 0.5 * (knight.bravery < 2) - 0.3 * use_of(view, card), Move("heal", card)


def _act(view: View, question: Step) -> Move:
    board, bravery, others = view.board, view.knight.bravery, view.board.others(view.seat)
    ranked = sorted(_acts(view, question), key=lambda each: -each[0])
    allowed = [(value, move) for value, move in ranked if view.allows(move)]
    for rank, (value, move) in enumerate(allowed):
        if is_power(board, view.seat, move) and value > 0.5 and (move.verb != "go" or rank == 0):
            return move
    if not board.acts:
        return allowed[0][1]
    if allowed and allowed[0][0] > (1.45 if bravery > 4 else 3) and bravery > 2:
        return allowed[0][1]
    if others and view.hand and use_of(view, cheapest(view)) < 1:
        richest = max(others, key=lambda seat: board.knights[seat].cards)
        if view.allows(swap := Move("swap", board.knights[richest].name)):
            return swap
    return END


def _receiver(view: View, question: Step) -> int:
    """Grail cards go together, which saves journeys. So do the sharer's, up to a large hand."""
    if question.cards[:1] == ("grail",):
        return question.among[0]
    if view.seat in question.among and not question.shown and view.knight.cards < RICH_HAND:
        return view.seat
    return min(question.among, key=lambda seat: view.board.knights[seat].cards)


def answer(view: View, question: Step) -> Move:
    board, knight, about = view.board, view.knight, question.about
    match question.kind:
        case "evil":
            return _evil(view)
        case "act":
            return _act(view, question)
        case "offer" if view.hand.count("grail") == 1:
            return Move("give", "grail")
        case "offer" | "swap":
            return Move("give", cheapest(view))
        case "discard":
            return Move("discard", cheapest(view))
        case "share" | "recipient":
            return Move("choose", board.knights[_receiver(view, question)].name)
        case "armour" | "clairvoyance":
            return Move("choose", min(question.cards, key=lambda card: harm(board, card)))
        case "face":  # the white card is welcome, unless a comrade there needs to see this one
            return Move("choose", "up" if set(board.at(about)) - {view.seat} else "down")
        case "war":
            calmest = min(map(board.quest, WARS), key=lambda war: (war.track, len(war.white)))
            return Move("choose", calmest.name)
        case "merlins":
            merlins = min(view.hand.count("merlin"), MERLINS_TO_CANCEL) if harm(board, about) > GRAVE else 0
            return Move("pledge", str(merlins))
        case "excalibur":
            return YES if about in BLACK and harm(board, about) > GRAVE else NO
        case "volunteer":
            able = knight.cards >= 6 if about == "morgan_cards" else knight.bravery >= 5
            return YES if able and len(board.company()) > 3 else NO
        case "siege":
            aim = DIE + 1 - ("excalibur" in knight.relics) - points(question.cards)
            more = siege_cards(fights(view), aim)
            return Move("play", more[-1]) if more else ROLL
        case "kay":
            enough = [card for card in fights(view) if int(card) + question.number > 0]
            return Move("play", enough[0]) if enough else NO
        case "merlin":
            return Move("choose", merlins_task(board)[1])
        case "heroism":
            return Move("choose", nearest_win(board)[1])
        case "boon":
            own = min(3, MOST_BRAVERY - knight.bravery) if about == "piety" else 4
            return Move("choose", "self" if own > len(board.others(view.seat)) else "others")
        case "return":
            return NO if cards_for(view, board.quest(knight.place)) else YES
        case "messenger":
            return END
    return YES
