"""A project to try things on. Its sentences were written for it, and its crowd is simulated."""
