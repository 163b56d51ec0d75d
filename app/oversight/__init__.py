"""What a requester asks across all features: what needs attention, how the work stands, and whom and what to trust."""
