"""Language as data: what players say and what the host says, and the code that reads it."""
