"""The short ending, played to its review in each host."""

from playwright.sync_api import expect

from ludomath import chevaliers
from tests.browser.checks import click, redrawn, saved_game

CELL = "ludomath.show(ludomath.panels.ChevaliersTable(players=5, seed=2, loyalty='loyal', short=True))"


def play(table):
    """The game is followed in this Python, which must meet the same cards, dice and bots."""
    game = chevaliers.new_game(5, 2, loyalty="loyal", short=True)
    redrawn(table, lambda: table.locator('[data-action="case:3"]').press("Enter"))
    expect(table.locator(".lu-ch-bayes .lu-marked td").last).to_have_text(
        table.locator('[data-action="case:3"] > b').inner_text()
    )
    while (seat := game.to_move) is not None:
        move = chevaliers.bots.knight(game.view(seat))
        if seat == 0 and (len(game.moves()) > 1 or move.verb == "roll"):
            redrawn(table, lambda move=move: click(table, f"play:{move}"))
            assert not table.locator(".lu-refusal").count()
        game = game.play(move)
    expect(table).to_contain_text("Votre camp gagne" if game.scores[0] else "Votre camp perd")
    expect(table.locator(".lu-ch-curve")).to_have_count(5)
    assert saved_game(table) == game
