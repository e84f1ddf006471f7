"""What the suites over all games try of this one."""

from ludomath import panels, yams

TABLES = {
    "yams solo": lambda seed: yams.new_game(players=1, seed=seed),
    "yams, six, American": lambda seed: yams.new_game(players=6, seed=seed, rules=yams.AMERICAN),
    "yams, house rules, prepared": lambda seed: yams.new_game(
        3,
        seed,
        yams.Rules(cross_mini=False, maxi=None, full="sum"),
        filled={"ones": 3, "yam": 0},
        dice="66123",
        rerolls=1,
    ),
}
PANELS = {
    "FaceHunt": lambda: panels.FaceHunt(seed=1),
    "YamsTournament": lambda: panels.YamsTournament(
        {"a": yams.bots.optimal, "b": yams.bots.optimal},
        seed=1,
        filled=dict.fromkeys(yams.FRENCH.boxes[1:], 0),
    ),
    "RerollChallenge": lambda: panels.RerollChallenge([("23455", "suite", 2), ("11111", "yam", 1)], seed=1),
    "RerollExplorer": lambda: panels.RerollExplorer(),
    "YamsTable": lambda: panels.YamsTable(players=2, seed=7),
}


def any_table(seed):
    rules = (yams.FRENCH, yams.AMERICAN, yams.Rules(cross_mini=False))[seed // 6 % 3]
    return yams.new_game(1 + seed % 6, seed, rules)


def check(game):
    filled = [len(sheet.filled) for sheet in game.sheets]
    assert filled == sorted(filled, reverse=True)
    assert filled[0] - filled[-1] <= 1
    assert game.scores == tuple(sheet.total for sheet in game.sheets)
    if game.to_move is None:
        assert not any(sheet.free for sheet in game.sheets)
    else:
        assert filled.index(filled[-1]) == game.to_move
        assert (len(game.dice), set(game.dice) <= set(range(1, 7)), game.rerolls in range(3)) == (
            5,
            True,
            True,
        )
