"""Dragoman: whom to ask to translate each sentence."""
