"""What the suites over all games try of this one."""

from ludomath import belote, panels

TABLES = {
    "belote": lambda seed: belote.new_game(seed=seed, target=300),
    "belote, a match, FFB": lambda seed: belote.new_game(4, seed, belote.FFB, target=100, games=2),
    "belote, prepared": lambda seed: belote.deal(
        ["Js 9s", "", "Ks Qs Ah Th 7d", ""], "As", 1, seed, belote.Rules(capot=200)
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


def any_table(seed):
    rules = (belote.FAMILY, belote.FFB)[seed % 2]
    return belote.new_game(4, seed, rules, target=(100, 500, 1000)[seed % 3], games=1 + (seed % 5 == 0))


def check(game):
    deal = game.deals[-1]
    waiting = [deal.public.turned, *deal.stock] if deal.public.trump is None else []
    cards = [*waiting, *deal.public.played, *(card for hand in deal.hands for card in hand)]
    assert sorted(cards) == sorted(belote.DECK)
    for public in (each.public for each in game.deals[-2:] if len(each.public.played) == 32):
        assert public.points(0) + public.points(1) == 162
    assert (game.to_move is None) == (max(game.games_won) == game.opening.games)
