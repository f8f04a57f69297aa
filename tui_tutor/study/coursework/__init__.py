"""Homework and tests as one learner is set them: their dates, handing in, and grades."""
