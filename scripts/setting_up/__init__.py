"""Get a machine ready for Barkeep, with nothing but Python's standard library."""
