"""A batch of sentences, taken to accepted translations within a budget."""
