format: 1
id: nlp-2027
title: Language processing
timezone: Europe/Warsaw
lessons:
  - builtin: dot-product
  - {file: homework.yaml, opens: 2027-01-04 10:00, due: 2027-01-10 23:59, points: 10, }
  - file: midterm.yaml
    test: {minutes: 30, attempts: 1, feedback: after-due}
    opens: 2027-01-11 10:00
    due: 2027-01-11 12:00
