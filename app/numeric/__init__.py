"""The array and interval types that the numerical packages share."""
