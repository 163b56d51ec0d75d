"""The requester's pages. Their scripts use only the public API."""
