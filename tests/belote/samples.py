"""What the suites over all games try of this one."""

from ludomath import belote, panels

TABLES = {
    "belote": lambda seed: belote.new_game(seed=seed, target=300),
    "belote, a match, FFB": lambda seed: belote.new_game(4, seed, belote.FFB, target=100, games=2),
    "belote, prepared": lambda seed: belote.deal(
        ["Js 9s", "", "Ks Qs Ah Th 7d", ""], "As", 1, belote.Rules(capot=200), seed
    ),
}
PANELS = {
    "BelotePoints": lambda: panels.BelotePoints("Js 9s"),
    "BeloteScorer": lambda: panels.BeloteScorer(),
    "BeloteTable": lambda: panels.BeloteTable(seed=7, bots=["rule_of_thumb"], target=200),
    "MissingCard": lambda: panels.MissingCard([("9s", "Js", ""), ("9s", "", "Js 7h")], seed=1),
    "SuspectDealer": lambda: panels.SuspectDealer(seed=1),
    "TwoCards": lambda: panels.TwoCards(),
}
