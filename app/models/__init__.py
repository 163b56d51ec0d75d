"""Models of who will translate a sentence acceptably: arrays in, numbers out."""
