"""Exact laws, estimates and seeded chance."""
