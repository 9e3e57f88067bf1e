"""What each rank does, in a game where every table has its own version.

A card's rule is set as a house rule is: its name is `card_9`, and its value is one of the game's
choices, `off`, or `say:` and the table's own words.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.cards import RANKS

OFF = "off"
OWN_WORDS = "say:"

Rules = Mapping[str, str]  # house rules by name, or cards' rules by rank
RULE_NAMES = {rank: f"card_{rank}" for rank in RANKS}
RANK_OF_RULE = {name: rank for rank, name in RULE_NAMES.items()}


def words_of(choice: str) -> str | None:
    """The table's own words for a card, if that is what this choice is."""
    return choice.removeprefix(OWN_WORDS) if choice.startswith(OWN_WORDS) else None


@dataclass(frozen=True)
class CardRules:
    usual: Rules  # by rank
    choices: tuple[str, ...]  # a card whose usual rule is not among them cannot be changed
    # The house rules that stand for cards' rules: by name, and then by value.
    presets: Mapping[str, Mapping[str, Rules]] = field(default_factory=dict)

    def is_fixed(self, rank: str) -> bool:
        return self.usual[rank] not in self.choices

    def under(self, rules: Rules) -> dict[str, str]:
        """Each rank's rule at a table with these house rules. A card's own wins over a preset."""
        cards = dict(self.usual)
        for name, values in self.presets.items():
            cards |= values.get(rules.get(name, ""), {})
        return {rank: rules.get(RULE_NAMES[rank], rule) for rank, rule in cards.items()}

    def changed(self, rules: Rules) -> dict[str, str]:
        return {rank: it for rank, it in self.under(rules).items() if it != self.usual[rank]}

    def preset(self, name: str, value: str) -> Rules:
        """What a house rule makes of the cards, by rank. Most make nothing of them."""
        return self.presets.get(name, {}).get(value, {})
