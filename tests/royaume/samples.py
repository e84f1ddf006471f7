"""What the suites over all games try of this one."""

from ludomath import panels, royaume

CLUB = royaume.Rules(
    profiles={
        "Ogre d’été": royaume.Fighter(1, 4, 11, 1, 10, discipline=0, cost=130),
        "levy": royaume.Fighter(2, 1, 2, 2, 2, cost=10),
    },
    wound_table=royaume.WoundTable([[0, 1], [1, 1], [1, 2], [1, 3], [2, 3], [3, 4]], double_six=False),
    budget=400,
    loyal_archers=True,
)


def club_game(seed):
    return royaume.new_game(5, seed, CLUB, armies=["ogre d’été, scout", *[["levy", "Ogre d’été"]] * 3, None])


TABLES = {
    "royaume, four": lambda seed: royaume.new_game(players=4, seed=seed),
    "royaume, eight, small armies": lambda seed: royaume.new_game(8, seed, armies=[["scout", "levy"]] * 8),
    "royaume, club rules": club_game,
}
PANELS = {
    "CombatLab": lambda: panels.CombatLab("champion", "soldier", seed=1),
    "RoyaumeTable": lambda: panels.RoyaumeTable(seed=7),
    "WoundChain": lambda: panels.WoundChain(seed=1),
}


def any_table(seed):
    return royaume.new_game(4 + seed % 5, seed, (royaume.WRITTEN, royaume.LOYAL)[seed % 2])


def check(game):
    kingdom = game.kingdom
    enemies = {frozenset(war[:2]) for war in kingdom.wars}
    assert len(enemies) == len(kingdom.wars)
    assert len(kingdom.named) == len(kingdom.figures)
    assert kingdom.free_mythics >= 0
    for figure in kingdom.figures:
        assert figure.wounds in range(4)
        assert figure.place.seat in (-1, figure.seat) or {figure.seat, figure.place.seat} in enemies
        assert figure.place.seat == figure.seat or not figure.is_mythic
    armies = sum(fighter.cost for army in game.opening.armies for fighter in army)
    assert sum(kingdom.killed) + sum(figure.profile.cost for figure in kingdom.figures) <= armies
    assert kingdom.turn == 4 or (kingdom.turn < 4 and game.to_move is not None)
