"""Prepared positions and loaded dice."""

from dataclasses import replace
from itertools import chain, repeat

from ludomath import royaume
from ludomath.royaume import turns
from ludomath.royaume.kingdom import LETTERS, Figure, War
from ludomath.royaume.moves import read_move


def position(phase, *figures, wars="", players=4, seed=1, rules=royaume.WRITTEN, **changes):
    """Figures read "A1 soldier zone B" with perhaps a wound level, and agreed wars "AB CD". A is to move."""
    placed = []
    for text in figures:
        name, profile, *place = text.split()
        wounds = int(place.pop()) if place[-1].isdigit() else 0
        where = read_move(f"move A1 {' '.join(place)}").place
        placed.append(Figure(name, LETTERS.index(name[0]), rules.profile(profile), where, wounds))
    agreed = tuple(War(*map(LETTERS.index, pair), agreed=True) for pair in wars.split())
    game = royaume.new_game(players, seed, rules)
    changes = {"turn": 1, "phase": phase, "figures": tuple(placed), "wars": agreed} | changes
    return replace(game, kingdom=replace(game.kingdom, **changes))


def play(game, moves):
    for move in moves.split(","):
        game = game.play(move)
    return game


def until(game, turn, phase):
    """Everyone passes."""
    while (game.kingdom.turn, game.kingdom.phase) != (turn, phase):
        game = game.play("done")
    return game


def loaded(faces):
    return iter(map(int, faces.replace(" ", "")))


def load_blows(monkeypatch, faces):
    """The challenger wins the initiative, and the blows have these dice, then only 1s."""
    fair = turns.dice_at

    def dice_at(seed, purpose, *place):
        if purpose == "order":
            return fair(seed, purpose, *place)
        return loaded("51") if purpose == "initiative" else chain(loaded(faces), repeat(1))

    monkeypatch.setattr(turns, "dice_at", dice_at)


def standing(game, name):
    figure = game.kingdom.named.get(name)
    return figure and (str(figure.place), figure.wounds)
