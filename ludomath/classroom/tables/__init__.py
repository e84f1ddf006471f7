"""A class's table of rolls or of tallies, from its cells to its counts. survey.py is the way in."""
