"""What the suites over all games try of this one."""

from ludomath import chevaliers, panels

TABLES = {
    "chevaliers, three": lambda seed: chevaliers.new_game(players=3, seed=seed),
    "chevaliers, seven, published": lambda seed: chevaliers.new_game(7, seed, chevaliers.PUBLISHED),
    "chevaliers, house rules, short": lambda seed: chevaliers.new_game(
        5, seed, chevaliers.Rules(one_accusation=True), knight="kay", loyalty="traitor", short=True
    ),
}
PANELS = {}
