"""The table page and the seat pages, and the server that they come from."""
