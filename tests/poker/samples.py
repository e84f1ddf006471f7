"""What the suites over all games try of this one."""

from ludomath import panels, poker

TABLES = {
    "poker, two": lambda seed: poker.new_game(players=2, seed=seed),
    "poker, eight, Texas": lambda seed: poker.new_game(players=8, seed=seed, rules=poker.TEXAS),
    "poker, prepared": lambda seed: poker.deal(
        [9, 50, 30], (2, 5), ["As Ks", "?", "7c 6c"], "Qs 7s 2d", seed, poker.Rules(full_raise=True)
    ),
}
PANELS = {
    "CallChallenge": lambda: panels.CallChallenge([("Ah 9h", "Kh 7h 2c Js", "flush", 90, 10)], seed=1),
    "CategoryLadder": lambda: panels.CategoryLadder(guess=True),
    "PokerOdds": lambda: panels.PokerOdds(),
    "PokerTable": lambda: panels.PokerTable(players=3, seed=7),
    "StartingHands": lambda: panels.StartingHands(),
}


def any_table(seed):
    rules = (poker.VEGAS, poker.TEXAS)[seed % 2]
    return poker.new_game(2 + seed % 7, seed, rules, stack=(7, 40, 200)[seed % 3], blinds=(2, 5))


def check(game):
    deal = game.deals[-1]
    cards = [*deal.burns, *deal.cards, *(card for hole in deal.holes for card in hole)]
    assert len(set(cards)) == len(cards) == 8 + 2 * len(deal.opening.live)
    assert sum(game.scores) == sum(deal.betting.stacks) + deal.betting.pot == sum(game.opening.stacks)
    assert min(deal.betting.stacks) >= 0
    assert game.to_move is not None or len(game.deals) == 10 or max(game.scores) == sum(game.scores)
