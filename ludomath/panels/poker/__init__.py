"""The poker table and its explorers."""

HOMES = {
    "CallChallenge": "challenge",
    "CategoryLadder": "ladder",
    "PokerOdds": "explorer",
    "PokerTable": "table",
    "StartingHands": "starting",
}
