"""Read a sentence that no template matched. docs/understanding.md describes the model."""
