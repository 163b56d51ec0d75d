"""Checks of a translation against its source. docs/checks.md describes each."""
