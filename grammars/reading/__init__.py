"""From words to a command."""
