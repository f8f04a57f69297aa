"""Translations, laid over a course's one source."""
