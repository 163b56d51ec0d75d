"""Tables, transactions and migrations: the one place that knows which SQL dialect is in use."""
