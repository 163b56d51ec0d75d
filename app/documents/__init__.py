"""Documents: a file goes in, and the same file comes back translated."""
