"""The poker table and its explorers."""
