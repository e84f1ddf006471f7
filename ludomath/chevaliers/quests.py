"""How the quests and the siege advance, and how they end."""

from ludomath.chevaliers.board import Covered, Step
from ludomath.chevaliers.cards import HIDDEN, Cards, points, strength
from ludomath.chevaliers.moves import NO, ROLL, Move
from ludomath.chevaliers.referee import Referee
from ludomath.chevaliers.rules import COMBATS, DIE, GRAIL_SLOTS, HOME, QUESTS, RIVER, WARS
from ludomath.probability.chance import below


def lay_white(referee: Referee, seat: int, card: str) -> None:
    quest = referee.board.quest(referee.board.knights[seat].place)
    if quest.name == "grail" and len(quest.white + quest.black) == GRAIL_SLOTS:
        referee.discard(card, quest.black[-1])
        referee.change_quest("grail", black=quest.black[:-1])
        return
    referee.change_quest(quest.name, white=(*quest.white, card))
    if len(quest.white) + 1 == (GRAIL_SLOTS if quest.name == "grail" else quest.size):
        if quest.name in COMBATS:
            _compare(referee, quest.name, seat)
        else:
            finish(referee, quest.name, True, seat)


def lay_black(referee: Referee, name: str, card: str, hidden_by: int | None = None) -> None:
    quest = referee.board.quest(name)
    if card == "desolation" and quest.white:
        quest = quest._replace(white=quest.white[:-1])
        referee.discard("grail")
    if name == "grail" and len(quest.white + quest.black) == GRAIL_SLOTS:
        referee.discard(card, "grail")
        referee.change_quest(name, white=quest.white[:-1])
        return
    if hidden_by is not None:
        referee.covered += (Covered(name, len(quest.black), hidden_by, card),)
    referee.change_quest(name, white=quest.white, black=(*quest.black, card if hidden_by is None else HIDDEN))
    if name == "excalibur":
        pull_excalibur(referee, -1, None)
    elif len(quest.black) + 1 == QUESTS[name].evil:
        if name in COMBATS:
            _compare(referee, name, None)
        else:
            finish(referee, name, False, None)


def pull_excalibur(referee: Referee, steps: int, seat: int | None) -> None:
    track = referee.board.quest("excalibur").track + steps
    referee.change_quest("excalibur", track=track)
    if abs(track) == RIVER:
        finish(referee, "excalibur", track > 0, seat)


def invade(referee: Referee, war: str) -> None:
    invaders = referee.board.quest(war).track + 1
    referee.change_quest(war, track=invaders)
    if invaders == QUESTS[war].evil:
        finish(referee, war, False, None)


def push_back(referee: Referee, name: str, seat: int) -> None:
    """Merlin removes an invader, or the quest's last standard black card."""
    quest = referee.board.quest(name)
    if name in WARS:
        referee.change_quest(name, track=quest.track - 1)
        return
    last = max(place for place, card in enumerate(quest.black) if card != "desolation")
    card = quest.black[last]
    if card == HIDDEN:
        [card] = (each.card for each in referee.covered if (each.quest, each.place) == (name, last))
        referee.covered = tuple(each for each in referee.covered if (each.quest, each.place) != (name, last))
    referee.discard(card)
    referee.change_quest(name, black=quest.black[:last] + quest.black[last + 1 :])
    if name == "excalibur":
        pull_excalibur(referee, 1, seat)


def on_siege(referee: Referee, step: Step, move: Move) -> None:
    if move != ROLL:
        referee.take(step.seat, move.word)
        referee.then(step._replace(cards=(*step.cards, move.word)))
        return
    total = _total(referee, step.cards, [step.seat])
    die = 1 + below(DIE, referee.seed, "d8", referee.board.turn)
    referee.discard(*step.cards)
    referee.tell("roll", step.seat, "", total, die)
    _last_word(referee, HOME, [step.seat], total - die)


def _compare(referee: Referee, name: str, finisher: int | None) -> None:
    quest, present = referee.board.quest(name), referee.board.at(name)
    turned = (each.card for each in referee.covered if each.quest == name)
    black = tuple(next(turned) if card == HIDDEN else card for card in quest.black)
    referee.covered = tuple(each for each in referee.covered if each.quest != name)
    referee.change_quest(name, black=black)
    ours, theirs = _total(referee, quest.white, present), sum(strength(card, name) for card in black)
    referee.tell("combat", None, name, ours, theirs)
    _last_word(referee, name, sorted(present, key=lambda seat: seat != finisher), ours - theirs)


def _total(referee: Referee, cards: Cards, fighters: list[int]) -> int:
    return points(cards) + (referee.board.holder("excalibur") in fighters)


def _last_word(referee: Referee, place: str, fighters: list[int], margin: int) -> None:
    """Kay is asked whenever he is losing and has any card, so that asking tells nothing of his hand."""
    for seat in fighters:
        knight = referee.board.knights[seat]
        if knight.name == "kay" and knight.cards and margin <= 0:
            referee.then(Step("kay", seat, place, among=tuple(fighters), number=margin))
            return
    _decide(referee, place, fighters[0] if fighters else None, margin)


def on_kay(referee: Referee, step: Step, move: Move) -> None:
    if move != NO:
        referee.spend(step.seat, move.word)
        referee.tell("kay", step.seat, move.word)
    _decide(referee, step.about, step.among[0], step.number + int(move.word or 0))


def _decide(referee: Referee, place: str, seat: int | None, margin: int) -> None:
    if place != HOME:
        finish(referee, place, margin > 0, seat)
    elif seat is not None:
        referee.tell("destroyed" if margin > 0 else "wounded", seat)
        if margin > 0:
            referee.add_catapults(-1)
        else:
            referee.add_bravery(seat, -1)


def finish(referee: Referee, name: str, won: bool, finisher: int | None) -> None:
    board, terms = referee.board, QUESTS[name]
    quest, present = board.quest(name), board.at(name)
    swords = terms.swords + ("heroism" in quest.marks) + (not won and "mists" in board.curses)
    referee.tell("won" if won else "lost", None, name, swords)
    referee.discard(*quest.white, *quest.black, *quest.marks)
    status = "open" if terms.repeats else "won" if won else "lost"
    referee.change_quest(name, status=status, white=(), black=(), track=0, marks=())
    if name == "lancelot":
        referee.change_quest("dragon", status="open")
    for seat in present:
        referee.send(seat, HOME)
        gain = terms.bravery + (board.knights[seat].name == "palamedes")
        referee.add_bravery(seat, gain if won else -terms.bravery)
    if not won:
        referee.change(black_swords=board.black_swords + swords)
        referee.add_catapults(terms.catapults)
        return
    referee.discard(*(card for card in board.curses if card != "mists"))
    lasting = tuple(card for card in board.curses if card == "mists")
    referee.change(white_swords=board.white_swords + swords, curses=lasting)
    if terms.relic and finisher is not None:
        referee.change_knight(finisher, relics=(*board.knights[finisher].relics, terms.relic))
        referee.tell("relic", finisher, terms.relic)
    if present:
        sharer = next((seat for seat in present if seat == finisher), present[0])
        referee.share(sharer, referee.draw_white(terms.cards), tuple(present))
