"""What Barkeep keeps on disk but for saved nights: folders, models, and users' text files."""
