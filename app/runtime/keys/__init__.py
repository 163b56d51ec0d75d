"""API keys, and the replies remembered for their holders."""
