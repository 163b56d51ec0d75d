"""Projects: one language pair each, with its settings."""
