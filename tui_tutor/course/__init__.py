"""Lessons: their YAML, their model and their kinds of step."""
