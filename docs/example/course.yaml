format: 1
id: example-film-ratings
title: Film ratings
about: Cosine against Euclidean distance, for finding people who share a taste.
lessons:
  - films.yaml
