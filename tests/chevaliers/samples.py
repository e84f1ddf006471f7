"""What the suites over all games try of this one."""

from ludomath import chevaliers, panels
from tests.chevaliers import positions

TABLES = {
    "chevaliers, three": lambda seed: chevaliers.new_game(players=3, seed=seed),
    "chevaliers, seven, published": lambda seed: chevaliers.new_game(7, seed, chevaliers.PUBLISHED),
    "chevaliers, house rules, short": lambda seed: chevaliers.new_game(
        5, seed, chevaliers.Rules(one_accusation=True), knight="kay", loyalty="traitor", short=True
    ),
}
PANELS = {
    "BayesLab": lambda: panels.BayesLab(),
    "CatapultLab": lambda: panels.CatapultLab(seed=1),
    "ChevaliersTable": lambda: panels.ChevaliersTable(players=4, seed=7),
    "TraitorHunt": lambda: panels.TraitorHunt(seed=1),
}
check = positions.check


def any_table(seed):
    rules = (chevaliers.SUMMARY, chevaliers.PUBLISHED)[seed % 2]
    return chevaliers.new_game(3 + seed % 5, seed, rules, short=seed % 7 == 6)
