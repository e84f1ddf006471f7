from ludomath.royaume import bots


def clicks(table, bot=bots.raider):
    """How a person would play the bot's next move, taking along the figures that would follow it."""
    game = table.game
    move = bot(game.view(game.to_move))
    if move.verb in ("declare", "propose"):
        return [f"consider:{move.number}", f"play:{move}"]
    if not move.figure:
        return [f"play:{move}"]
    if move.foe:
        return [f"pick:{move.figure}"] * (table.selection[0].name != move.figure) + [f"play:{move}"]
    start, names, step = game.kingdom.named[move.figure].place, [], move
    while step.figure and (step.place, game.kingdom.named[step.figure].place) == (move.place, start):
        names.append(step.figure)
        game = game.play(step)
        step = bot(game.view(game.to_move))
    group = [figure.name for figure in table.game.kingdom.ready(game.to_move) if figure.place == start]
    picks = [" ".join(names)] if names == group else names
    return [*(f"pick:{each}" for each in picks), f"go:{move.place}"]
