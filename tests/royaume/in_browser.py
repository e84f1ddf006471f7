"""A game for four to its final score, in each host. This Python follows it, and must meet the same dice."""

from playwright.sync_api import expect

from ludomath import panels
from tests.browser.checks import click, redrawn, saved_game
from tests.royaume.clicking import clicks

CELL = "ludomath.show(ludomath.panels.RoyaumeTable(players=4, seed=7))"


def play(table):
    twin, verbs = panels.RoyaumeTable(players=4, seed=7), set()
    while twin.game.to_move is not None:
        for action in clicks(twin):
            twin.respond(action=action)
            verbs.add(action.split()[0])
            redrawn(table, lambda action=action: click(table, action))
    assert {"go:zone", "go:camp", "play:attack"} <= verbs
    totals = [str(score).replace("-", "−") for score in twin.game.scores]
    expect(table.locator(".lu-realm-score .lu-total td")).to_have_text(totals)
    expect(table.locator(".lu-realm-score caption")).to_have_text("Le score final")
    assert saved_game(table) == twin.game
