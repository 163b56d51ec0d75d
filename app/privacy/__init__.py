"""Export and erasure of one person. Each feature offers its own part, and this package joins them."""
