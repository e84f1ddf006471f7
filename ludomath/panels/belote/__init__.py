"""The Belote table and its explorers."""
