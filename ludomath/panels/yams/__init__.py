"""The Yams table and its explorers."""

HOMES = {
    "FaceHunt": "hunt",
    "YamsTournament": "tournament",
    "RerollChallenge": "challenge",
    "RerollExplorer": "explorer",
    "YamsTable": "table",
}
