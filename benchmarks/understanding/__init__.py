"""How well people's own words are understood, typed and by ear. `__main__` says how to run it."""
