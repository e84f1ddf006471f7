"""What the suites over all games try of this one."""

from ludomath import panels, poker

TABLES = {
    "poker, two": lambda seed: poker.new_game(players=2, seed=seed),
    "poker, eight, Texas": lambda seed: poker.new_game(players=8, seed=seed, rules=poker.TEXAS),
    "poker, prepared": lambda seed: poker.deal(
        [9, 50, 30], (2, 5), ["As Ks", "?", "7c 6c"], "Qs 7s 2d", poker.Rules(full_raise=True), seed
    ),
}
PANELS = {
    "CallChallenge": lambda: panels.CallChallenge([("Ah 9h", "Kh 7h 2c Js", "flush", 90, 10)], seed=1),
    "CategoryLadder": lambda: panels.CategoryLadder(guess=True),
    "PokerOdds": lambda: panels.PokerOdds(),
    "PokerTable": lambda: panels.PokerTable(players=3, seed=7),
    "StartingHands": lambda: panels.StartingHands(),
}
