"""The Belote table and its explorers."""

HOMES = {
    "BelotePoints": "explorer",
    "BeloteScorer": "scorer",
    "BeloteTable": "table",
    "MissingCard": "missing",
    "SuspectDealer": "dealer",
}
