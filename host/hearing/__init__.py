"""From sound to a verdict: cut out candidates, recognise them, and judge."""
