# yaml-language-server: $schema=course.schema.json
format: 1
# Learners' progress is kept under this id, so leave it as it is.
id: $course_id
title: $title
about: A course of my own.
# Lesson files, in teaching order.
lessons:
  - first-lesson.yaml
