"""A seat on a phone: what it is shown, and what its taps and typed lines mean."""
