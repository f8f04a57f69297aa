"""Carrying what an earlier release stored into the present tables."""
