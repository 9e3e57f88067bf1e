"""Speaking: lines are rendered in a child process, and played or written from here."""
