format: 1
id: one
title: Lesson one
let: {side: [0.3, 0.4]}
steps:
  - id: words
    say: The arrow is ${side}.
  - id: long
    text: Measure it.
    work: norm(side)
  - id: pick
    choose: Which is it?
    shuffle: false
    options: [{text: Short, right: true}, {text: coffee}]
  - id: try
    explore: coffee
