"""What is kept of one learner's work: the log, its scores and the review schedule."""
