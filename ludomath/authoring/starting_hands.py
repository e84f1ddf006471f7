"""Writes the table of poker's starting hands again, by exact counting."""

import json

from ludomath import progress
from ludomath.poker.rules import PRESETS
from ludomath.poker.shares import equity
from ludomath.poker.starting import GRID, TABLE, kind_of
from ludomath.tabletop.cards import Cards


def counts_of(hole: Cards) -> dict[str, list[int]]:
    results = {name: equity([hole, "?"], rules=rules)[0] for name, rules in PRESETS.items()}
    return {name: [each.wins, each.ties, each.losses] for name, each in results.items()}


if __name__ == "__main__":
    holes = progress.steps([hole for row in GRID for hole in row], "Starting hands")
    lines = [f'"{kind_of(hole)}": {json.dumps(counts_of(hole))}' for hole in holes]
    TABLE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
