"""Word vectors: storage, import, neighbours, analogies and evaluation."""
