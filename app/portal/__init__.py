"""The pages on which translators and graders work."""
