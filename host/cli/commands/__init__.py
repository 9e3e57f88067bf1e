"""One module for each thing that `barkeep` can be asked to do."""
