"""Writes the table of the optimal Yams player's final scores again."""

import json

from ludomath.yams.rules import PRESETS
from ludomath.yams.score_law import TABLE, carried_forward
from ludomath.yams.sheet import read_sheet

if __name__ == "__main__":
    laws = {name: carried_forward(read_sheet(None, rules)) for name, rules in PRESETS.items()}
    # Twelve digits are beyond the reach of rounding, so the file is the same on any machine.
    short = {name: {score: float(f"{p:.12g}") for score, p in law.items()} for name, law in laws.items()}
    TABLE.write_text(json.dumps(short, indent=0) + "\n", encoding="ascii")
