"""The rules: cards, games and the night around them. No I/O, no clock and no language."""
