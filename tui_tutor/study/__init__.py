"""Sittings, the review schedule and the progress store."""
