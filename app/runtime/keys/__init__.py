"""API keys: their roles, and the routes that manage them."""
