"""Translators and sentences, and the clicks, translations and grades that join them."""
