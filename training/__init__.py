"""Makes the weights that ship. The product never imports it."""
