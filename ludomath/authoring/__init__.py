"""From the sources in a checkout to what ships: notebooks, question banks and the French catalogue."""
