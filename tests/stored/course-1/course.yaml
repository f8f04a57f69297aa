# Stored data that every later version must still open. Add files here; never edit these.
format: 1
id: stored
title: Stored
lessons: [lesson.yaml]
