"""The Yams table and its explorers."""

HOMES = {"RerollChallenge": "challenge", "RerollExplorer": "explorer", "YamsTable": "table"}
