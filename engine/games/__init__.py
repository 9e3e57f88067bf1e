"""One module a game. The catalogue finds them."""
