format: 1
id: homework
title: Lesson homework
steps:
  - say: Two sums to do at home.
  - {id: first, let: {a: 'random_int(100, 999)'}, ask: 'Double ${a}.', answer: 2 * a}
  - {id: second, let: {a: 'random_int(100, 999)'}, ask: 'Treble ${a}.', answer: 3 * a}
