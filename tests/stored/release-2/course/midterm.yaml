format: 1
id: midterm
title: Lesson midterm
formulas: [SECRET formula]
steps:
  - id: add
    let: {a: 'random_int(1000, 9000)'}
    ask: 'SECRET: add 17 to ${a}.'
    answer: a + 17
    hints: SECRET hint
    after: SECRET afterword
  - id: length
    let: {V: nice_vector(2)}
    ask: 'SECRET: how long is ${V}?'
    answer: norm(V)
  - id: pick
    choose: 'SECRET: which is a vector?'
    options:
      - {text: '[1, 2]', right: true}
      - {text: '7', why: SECRET reason}
