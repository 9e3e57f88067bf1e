"""Train the sentence model on the rows in training/rows/. `__main__` says how."""
