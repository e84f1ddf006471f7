"""The Yams table: what a click does. `board` and `analysis` draw it."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from ludomath import saving
from ludomath.draw.markup import button, join, tag
from ludomath.draw.yams import rules_name
from ludomath.panels.controls import Choice, Control, Slider, Text
from ludomath.panels.panel import Panel, read_index
from ludomath.panels.yams import analysis, board
from ludomath.panels.yams.hand import Hand
from ludomath.panels.yams.review import review_html
from ludomath.panels.yams.seats import (
    BOT_NAMES,
    BOTS,
    Seats,
    read_seats,
    seat_names,
    seat_notes,
    seats_of_notes,
    split_names,
)
from ludomath.probability.chance import below, read_seed
from ludomath.tabletop.dice import TypedDice
from ludomath.tabletop.game import IllegalMove
from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import named
from ludomath.yams import tables
from ludomath.yams.coach import Decision, judge
from ludomath.yams.game import MOST_PLAYERS, Game, View, new_game
from ludomath.yams.moves import Fill, Keep, Move, read_keep
from ludomath.yams.rules import AMERICAN, DICE, FRENCH, REROLLS, Rules

_MOST_UNDOS = 300


@dataclass(frozen=True)
class Scene:
    """All that Undo brings back."""

    game: Game
    seats: Seats
    hand: Hand
    last: Decision | None = None
    """The last move that a person made."""
    bot_turns: tuple[tuple[View, Fill], ...] = ()


def _scene(game: Game, seats: Seats, last: Decision | None = None) -> Scene:
    """The table once the bots have played up to a person's turn."""
    turns = []
    while game.to_move is not None and (bot := seats[game.to_move].bot):
        view = game.view(game.to_move)
        game = game.play(BOTS[bot](view))
        if isinstance(move := game.history[-1], Fill):
            turns.append((view, move))
    return Scene(game, seats, Hand(game.dice), last, tuple(turns[-len(seats) :]))


class YamsTable(Panel):
    """A whole game, with the odds beside it.

    `bots` gives each seat "random", "rule_of_thumb", "optimal", or None for a person. `coach` is "on",
    "off" or "after". `filled`, `dice` and `rerolls` prepare a position, as in `yams.new_game`.
    """

    def __init__(
        self,
        players: int = 2,
        seed: int | None = None,
        rules: Rules = FRENCH,
        *,
        names: Sequence[str] = (),
        bots: Sequence[str | None] | None = None,
        coach: str = "on",
        filled: Mapping[str, int] | None = None,
        dice: TypedDice | None = None,
        rerolls: int = REROLLS,
    ) -> None:
        game = new_game(players, seed, rules, filled=filled, dice=dice, rerolls=rerolls)
        self.chosen_seed = seed
        self.scene = _scene(game, read_seats(players, names, bots))
        self.past: deque[Scene] = deque(maxlen=_MOST_UNDOS)
        self.drawer: str | None = None
        self.tumbling = False
        self.reviewed: int | None = None

        modes = [(say("on"), "on"), (say("after the move"), "after"), (say("off"), "off")]
        self.coach = Choice("coach", say("Coach"), modes)
        self.coach.choose(named(coach, {mode: mode for _, mode in modes}, Phrase("The coach’s mode")))
        offered = dict.fromkeys([FRENCH, replace(FRENCH, cross_mini=False), AMERICAN, game.rules])
        self.rules = Choice("rules", say("Rules"), [(rules_name(each), each) for each in offered])
        self.rules.choose(game.rules)
        self.names = Text(
            "names", say("Players"), placeholder=say("names, with commas"), submit="start", hidden=True
        )
        self.bot_count = Slider("bots", say("Bots"), 0, 1, MOST_PLAYERS - 1, hidden=True)
        levels = [(str(name), [kind]) for kind, name in BOT_NAMES.items()]
        self.level = Choice(
            "level", say("Level"), [*levels, (say("One of each"), list(BOTS))], 1, hidden=True
        )
        self.code = Text(
            "code", say("Code to resume"), submit="resume", longest=saving.LONGEST_SAVE, hidden=True
        )
        controls = self.coach, self.rules, self.names, self.bot_count, self.level, self.code
        super().__init__(say("Yams"), *controls)

    @property
    def game(self) -> Game:
        return self.scene.game

    def reopen(self) -> None:
        if not self.past:
            self.scene = _scene(self.game.opening.deal(read_seed(self.chosen_seed)), self.scene.seats)

    def luggage(self) -> dict[str, bytes]:
        return {tables.file_name(self.game.rules): tables.pack(tables.solve(self.game.rules))}

    def respond(
        self, settings: Mapping[str, object] | None = None, action: str | None = None
    ) -> dict[str, object]:
        self.tumbling = False
        return super().respond(settings, action)

    def _show(self, scene: Scene) -> None:
        self.scene, self.reviewed = scene, None
        rules = scene.game.rules
        if all(rules != offered for _, offered in self.rules.options):  # a saved game's house rules
            self.rules.options.append((rules_name(rules), rules))
        self.rules.choose(rules)

    def _advance(self, scene: Scene) -> None:
        self.past.append(self.scene)
        self._show(scene)
        self.tumbling = True

    def _play(self, move: Move | str) -> None:
        before, hand = self.game, self.scene.hand
        game = before.play(move)
        move = game.history[-1]
        scene = _scene(game, self.scene.seats, judge(before.view(before.to_move or 0), move))
        self._advance(
            replace(scene, hand=hand.holding(move.dice).rolled(game.dice))
            if isinstance(move, Keep)
            else scene
        )

    def _hold(self, hand: Hand) -> None:
        if not self.game.rerolls:
            raise IllegalMove("A turn has three rolls at most: now fill a box or cross one out.")
        self.scene = replace(self.scene, hand=hand)

    def on_die(self, argument: str) -> None:
        self._hold(self.scene.hand.toggled(read_index(argument, DICE)))

    def on_hold(self, argument: str) -> None:
        self._hold(self.scene.hand.holding(read_keep(argument)))

    def on_roll(self, _: str) -> None:
        self._play(Keep(self.scene.hand.kept))

    def on_play(self, argument: str) -> None:
        self._play(argument)

    def on_undo(self, _: str) -> None:
        if not self.past:
            raise LudomathError("There is nothing to undo.")
        self._show(self.past.pop())

    def on_review(self, argument: str) -> None:
        self.reviewed = read_index(argument, len(self.scene.seats))

    def on_drawer(self, argument: str) -> None:
        self.drawer = argument if argument in ("new", "save") and argument != self.drawer else None
        self.names.hidden = self.bot_count.hidden = self.level.hidden = self.drawer != "new"
        self.code.hidden = self.drawer != "save"
        if self.drawer == "new":
            seats = self.scene.seats
            people = [name for name, seat in zip(seat_names(seats), seats, strict=True) if not seat.bot]
            self.names.text = ", ".join(people)
            self.bot_count.position = self.bot_count.nearest(len(seats) - len(people))

    def _next_seed(self) -> int:
        return read_seed(None) if self.chosen_seed is None else int(below(10**6, self.game.seed, "next game"))

    def on_start(self, _: str) -> None:
        names = split_names(self.names.text) or [""]
        kinds = [None] * len(names) + (self.level.value * MOST_PLAYERS)[: self.bot_count.value]
        game = new_game(len(kinds), self._next_seed(), self.game.rules)
        self._advance(_scene(game, read_seats(len(kinds), names, kinds)))
        self.on_drawer("")

    def on_again(self, _: str) -> None:
        self._advance(_scene(self.game.opening.deal(self._next_seed()), self.scene.seats))

    def on_resume(self, _: str) -> None:
        record = saving.read(self.code.text)
        game = Game.from_record(record)
        self._advance(_scene(game, seats_of_notes(len(game.sheets), record.notes)))
        self.code.text = ""
        self.on_drawer("")

    def changed(self, control: Control) -> None:
        if control is self.rules:
            game = new_game(len(self.scene.seats), self.game.seed, self.rules.value)
            self._advance(_scene(game, self.scene.seats))

    def save(self) -> str:
        """The game's code, with who sits where."""
        return saving.write(replace(self.game.record(), notes=seat_notes(self.scene.seats)))

    def _drawer(self) -> Markup | None:
        close = button("drawer:", say("Close"))
        if self.drawer == "new":
            return join(tag("div.buttons", button("start", say("Start the game"), style="primary"), close))
        if self.drawer == "save":
            return join(
                tag("div.buttons", button("resume", say("Resume"), style="primary"), close),
                tag("p.aside", say("To save this game, copy its code:")),
                tag("code.code", self.save(), tabindex=0),
            )
        return None

    def picture(self) -> Markup:
        scene, coach = self.scene, self.coach.value
        game, names = scene.game, seat_names(scene.seats)
        tools = join(
            button("undo", say("Undo"), disabled=not self.past),
            tag(
                "span.links",
                button("drawer:new", say("New game"), style="link", pressed=self.drawer == "new"),
                button("drawer:save", say("Save or resume"), style="link", pressed=self.drawer == "save"),
            ),
        )
        refusal = Markup() if self.drawer else self.refusal_note()
        left = [
            board.dice_and_buttons(game, scene.hand, names, tools, self.tumbling),
            tag("div.verdict", refusal or board.verdict(game, scene.last, coach)),
            board.sheet(game, names, coach == "on"),
            board.bot_log(scene.bot_turns, names),
        ]
        if game.to_move is None:
            person = next((place for place, seat in enumerate(scene.seats) if not seat.bot), 0)
            right = review_html(game, person if self.reviewed is None else self.reviewed, names)
        else:
            right = analysis.of_keep(game.view(game.to_move), scene.hand.kept, coach == "on")
        drawer = self.drawer and tag("div.drawer", self._drawer(), self.refusal_note())
        halves = tag("div", left, data_focus=True, tabindex=-1), tag("div", right)
        phase = f"{self.drawer} {sum(len(sheet.free) for sheet in game.sheets)}"
        return join(drawer, tag("div.split.steady", *halves, data_phase=phase))
