"""Links: addresses that open one person's page, without an API key."""
