"""The Yams table and its explorers."""
