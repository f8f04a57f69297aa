format: 1
id: midterm
title: Lesson midterm
steps:
  - {id: add, let: {a: 'random_int(1000, 9000)'}, ask: 'Add 17 to ${a}.', answer: a + 17}
  - id: pair
    text: A is [3, 4].
    parts:
      - {id: length, name: n, ask: 'How long is it?', answer: 5}
      - {id: twice, ask: 'Double that.', answer: 2 * n, points: 2}
