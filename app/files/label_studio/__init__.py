"""Reads Label Studio's JSON export: a task is a sentence, and an annotation is one translator's work on it."""
