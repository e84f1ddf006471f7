"""Many games between bots, and what one change of temperament is worth."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludomath import progress
from ludomath.probability.chance import below, bits, read_seed
from ludomath.probability.estimate import Estimate
from ludomath.royaume.bots import defender, diplomat, raider
from ludomath.royaume.game import new_game
from ludomath.royaume.rules import WRITTEN, Rules, read_players, read_rules
from ludomath.tabletop.game import Bot, play_bots
from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import whole_number

MOST_GAMES = 10_000
RIVALS = (raider, diplomat, defender)


@dataclass(frozen=True, repr=False)
class Simulation:
    games: tuple[tuple[int, ...], ...]
    """Each game's final scores, the tested bot's first."""

    @property
    def scores(self) -> list[int]:
        return [scores[0] for scores in self.games]

    @property
    def leads(self) -> list[float]:
        """Over the mean of the others: a declaration costs its maker nothing, but gives a rival a point."""
        return [own - sum(others) / len(others) for own, *others in self.games]

    @property
    def shares(self) -> list[float]:
        """Of the victory, which ties divide."""
        return [(scores[0] == max(scores)) / scores.count(max(scores)) for scores in self.games]

    @property
    def mean(self) -> Estimate:
        return Estimate.of_mean(self.scores)

    @property
    def lead(self) -> Estimate:
        return Estimate.of_mean(self.leads)

    @property
    def wins(self) -> Estimate:
        return Estimate.of_share(sum(self.shares), len(self.games))

    def __repr__(self) -> str:
        return say("Mean score: {estimate}", estimate=self.mean)


@dataclass(frozen=True, repr=False)
class Comparison:
    first: Simulation
    second: Simulation

    @property
    def gain(self) -> Estimate:
        """The first bot's lead less the second's, game by game."""
        return Estimate.of_mean(a - b for a, b in zip(self.first.leads, self.second.leads, strict=True))

    def __repr__(self) -> str:
        return say("Gain in points over the rivals: {estimate}", estimate=self.gain)


def _trial(
    strategy: Bot, number: int, seed: int, rules: Rules, players: int = 4, rivals: Sequence[Bot] = RIVALS
) -> tuple[int, ...]:
    """The seed and the game's number decide the seat, each rival and the dice, whatever the strategy."""
    key = bits(seed, "royaume game", number)
    seat = below(players, key, "seat")
    bots = [rivals[below(len(rivals), key, "rival", other)] for other in range(players)]
    bots[seat] = strategy
    scores = play_bots(new_game(players, key, rules), bots).scores
    return scores[seat:] + scores[:seat]


def simulate(
    strategy: Bot,
    games: int = 100,
    seed: int | None = None,
    rules: Rules = WRITTEN,
    *,
    players: int = 4,
    rivals: Sequence[Bot] = RIVALS,
) -> Simulation:
    """Play a function from a view to a move, at a random seat, against bots drawn from `rivals`."""
    if not isinstance(rivals, Sequence) or not rivals or not all(map(callable, [strategy, *rivals])):
        raise LudomathError("A strategy is a function from a view to a move, such as royaume.bots.raider.")
    numbers = range(whole_number(games, Phrase("The number of games"), 2, MOST_GAMES))
    setting = read_seed(seed), read_rules(rules), read_players(players), rivals
    played = progress.steps(numbers, say("Playing Le royaume"))
    return Simulation(tuple(_trial(strategy, number, *setting) for number in played))


def compare(
    first: Bot,
    second: Bot,
    games: int = 100,
    seed: int | None = None,
    rules: Rules = WRITTEN,
    *,
    players: int = 4,
    rivals: Sequence[Bot] = RIVALS,
) -> Comparison:
    """Both strategies play the same seats, rivals and dice."""
    seed = read_seed(seed)
    return Comparison(
        *(simulate(bot, games, seed, rules, players=players, rivals=rivals) for bot in (first, second))
    )
