"""People's own words, for what no template matched. docs/understanding.md has the whole story.

text -> tokens (slots masked) -> second thoughts -> features -> classifier -> slots -> moves
"""
