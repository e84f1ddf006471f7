"""The kingdom's table, the combat lab and the wound chain."""
