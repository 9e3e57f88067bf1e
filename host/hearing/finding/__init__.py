"""Find the stretches of a stream that may be calls."""
