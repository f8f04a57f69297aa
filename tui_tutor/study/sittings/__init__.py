"""Going through steps: a lesson, a quiz, a review, practice, an exam or a test."""
