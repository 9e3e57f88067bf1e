"""The table view, drawn for a terminal of any size. Nothing here knows a game, or does I/O."""
