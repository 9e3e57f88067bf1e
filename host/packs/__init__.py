"""Packs of prompts: Barkeep's own and the table's, from lists and from spreadsheets."""
