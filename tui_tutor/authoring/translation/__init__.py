"""Writing the files that a translator fills in, and checking them."""
