format: 1
id: first-lesson
title: How long is a vector?

# Values that every step can use.
let:
  A: [3, 4]
  B: [1, 0]

steps:
  # Prose is Markdown. ${...} puts in a computed value. After | you may write anything, colons included.
  - say: |
      The arrow A = ${A} has length **${norm(A)}**. Next you will see why.
    plot: [A]

  # The tutor writes the working. With fill: none it is watched; with fill: all it is filled in.
  - id: by-hand
    work: norm(A)
    fill: all

  # A goal is a condition. The tutor notices when it holds.
  - id: match
    lab: [A, B]
    lock: [A]
    task: make B as long as A.
    goal: norm(B) == norm(A)

  # New numbers each time. You never type an answer key: the answer is an expression.
  - id: recall
    let:
      V: nice_vector(2)
    ask: How long is ${V}?
    answer: norm(V)
    detour: reminder

  - id: doubled
    choose: Every component of a vector doubles. What happens to its length?
    options:
      - text: It doubles
        right: true
      - text: It grows fourfold
        why: The sum of squares does, but then the root is taken.
      - text: It stays the same
        why: Only the direction stays the same.

# A detour is taken only when a step sends for it, and then returns to that step.
detours:
  reminder:
    - say: Square each component, add the squares, then take the square root.

recap: Length is the root of the sum of squares.
