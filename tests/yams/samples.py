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
