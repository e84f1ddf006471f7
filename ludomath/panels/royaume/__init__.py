"""The kingdom's table, the combat lab and the wound chain."""

HOMES = {"CombatLab": "lab", "RoyaumeTable": "table", "WoundChain": "chain"}
