"""Yes/no vocabulary tests with made-up words among the real ones."""
