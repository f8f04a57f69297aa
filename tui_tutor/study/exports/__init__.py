"""Moving one learner's data out to a file, and merging such a file in."""
