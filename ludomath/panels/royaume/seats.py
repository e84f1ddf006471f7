"""Who sits at the kingdom's table, and the bots' play up to a person's decision."""

from dataclasses import dataclass, replace

from ludomath.panels.seating import read_bots
from ludomath.royaume import bots
from ludomath.royaume.game import Game
from ludomath.royaume.kingdom import LETTERS
from ludomath.words import Phrase, say
from ludomath.words.reading import whole_number

BOTS = {"raider": bots.raider, "diplomat": bots.diplomat, "defender": bots.defender}
BOT_NAMES = {"raider": Phrase("Raider"), "diplomat": Phrase("Diplomat"), "defender": Phrase("Defender")}


@dataclass(frozen=True)
class Scene:
    game: Game
    bots: tuple[str, ...]
    """Those of the last seats. People have the first."""
    coached: bool
    """The coach splits the people's dice."""

    @property
    def people(self) -> int:
        return self.game.kingdom.players - len(self.bots)

    @property
    def viewer(self) -> int:
        return self.game.to_move or 0

    @property
    def names(self) -> list[str]:
        roles = [say("You") if self.people == 1 else say("Player")] * self.people
        roles += [str(BOT_NAMES[kind]) for kind in self.bots]
        return [f"{role} ({letter})" for role, letter in zip(roles, LETTERS, strict=False)]

    def played_on(self) -> "Scene":
        game = self.game
        while (seat := game.to_move) is not None:
            splits = self.coached and game.kingdom.fight and not game.kingdom.awaits_answer
            if seat < self.people and not splits:
                break
            # Every temperament splits at best, so any can be the coach.
            bot = bots.defender if seat < self.people else BOTS[self.bots[seat - self.people]]
            game = game.play(bot(game.view(seat)))
        return replace(self, game=game)


def bots_beside(people: object, kinds: object, players: int) -> tuple[str, ...]:
    return read_bots(kinds, BOTS, players - whole_number(people, Phrase("The number of people"), 1, players))
