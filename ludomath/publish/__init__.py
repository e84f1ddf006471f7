"""Notebooks as pages that stay playable offline."""
