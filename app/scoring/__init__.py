"""Scores translations: posted ones, those in text files, and those that a project has stored."""
