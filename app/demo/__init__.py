"""A project to try things on. A language model wrote its sentences and references; its crowd is simulated."""
