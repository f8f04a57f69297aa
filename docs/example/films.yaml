format: 1
id: films
title: Same taste

# Marks out of ten for [a comedy, a thriller].
let:
  harsh: [4, 3]
  factor: 2
  generous: factor * harsh
  contrary: [2, 5]

steps:
  - title: Three raters
    say: |
      Three people mark a comedy and a thriller out of ten. Each pair of marks is a vector.

      - A **harsh** rater gives ${harsh}.
      - A **generous** rater gives ${generous}: the same taste, with ${factor} times the stars.
      - A **contrary** rater, who prefers the thriller, gives ${contrary}.

      Whose tips should the harsh rater trust?
    plot: [harsh, generous, contrary]

  - id: guess
    title: Make a guess
    predict: true
    choose: |
      A film site pairs people whose marks are the shortest distance apart. Whom does it pair with the harsh rater, ${harsh}?
    options:
      - text: The generous rater, ${generous}
        right: distance(harsh, generous) < distance(harsh, contrary)
        why: They share a taste, but distance also counts how freely they give stars.
      - text: The contrary rater, ${contrary}
        right: distance(harsh, contrary) < distance(harsh, generous)

  - id: distance-by-hand
    title: How far apart?
    text: Find the distance between the generous and the harsh rater.
    work: distance(generous, harsh)
    after: |
      The contrary rater is only ${distance(harsh, contrary)} away. Distance picks the wrong partner.

  - id: cosine-by-hand
    title: Direction
    text: The cosine compares directions. Finish it for the harsh and the generous rater.
    work: cos(harsh, generous)
    fill: 2
    after: |
      A perfect match. The contrary rater scores only ${cos(harsh, contrary)}.

  - id: new-pair
    title: A new pair
    let:
      A: nice_vector(2, positive=true)
      B: nice_vector(2, positive=true)
    where:
      - max(A, B) <= 10
      - cos(A, B) < 1
    ask: Two raters give the marks ${A} and ${B}. What is their cosine similarity?
    answer: cos(A, B)
    hints:
      - Divide the dot product by both lengths.
      - The dot product is ${dot(A, B)}, and the lengths are ${norm(A)} and ${norm(B)}.
    wrong:
      - answer: distance(A, B)
        why: That is the distance between them. A cosine is never more than 1.
        slip: gave-the-distance
    # Only those who confuse the measures, or leave a length in, see the next step.
    on_slip:
      gave-the-distance: two-measures
      not-divided: two-measures
      one-length-only: two-measures
    on_wrong: two-measures
    goto: far-but-alike

  - id: two-measures
    title: Two measures
    say: |
      **Distance** subtracts one rater from the other, so generosity stays in.
      **Cosine** divides by both lengths, so generosity cancels.

      | Harsh rater and | Distance (low is alike) | Cosine (high is alike) |
      | --- | --- | --- |
      | generous | ${distance(harsh, generous):.2f} | ${cos(harsh, generous):.2f} |
      | contrary | ${distance(harsh, contrary):.2f} | ${cos(harsh, contrary):.2f} |

  - id: far-but-alike
    title: Far, yet alike
    let:
      stern: [1, 2]
      you: [3, 1]
      gap: 5
    lab: [stern, you]
    lock: [stern]
    grid: {min: 0, max: 10, step: 1}
    task: move your marks to cosine 1 with stern, but more than ${gap} away.
    goal: cos(stern, you) == 1 and distance(stern, you) > gap
    watch:
      distance: distance(stern, you)
    hints:
      - Stay on the line that runs from the origin through the stern rater.
      - Multiply both of the stern rater's marks by the same number.

  - id: same-taste
    title: Match the taste
    let:
      low: random_vector(2, 1, 3)
      k: random_int(2, 3)
      high: k * low
    where: component(low, 1) != component(low, 2)
    ask: |
      A harsh rater marks a comedy and a thriller ${low}. A generous rater gives the comedy ${component(high, 1)}.
      What mark for the thriller makes their cosine exactly 1?
    answer: component(high, 2)
    hints:
      - A cosine of 1 means that one vector is a multiple of the other.
      - The comedy's mark was multiplied by ${k}.
    wrong:
      - answer: component(low, 2) + component(high - low, 1)
        why: Adding the same to both marks turns the arrow. Multiply instead.
        slip: added-stars
    in_a_row: 2
    detour: stretching

  - id: which-measure
    title: Which measure?
    choose: A film site wants to pair people by taste, however freely they give stars. Which measure suits it?
    options:
      - text: Cosine similarity
        right: true
      - text: Euclidean distance
        why: Distance keeps a harsh and a generous rater apart even when they agree.
        slip: distance-for-taste
      - text: The dot product
        why: The dot product favours whoever gives the most stars.

  - title: One catch
    let:
      hater: [1, 1]
      fan: 10 * hater
    say: |
      One rater hates both films, ${hater}. Another loves both, ${fan}.
      Their cosine is **${cos(hater, fan)}**, though they are **${distance(hater, fan)}** apart.

      The cosine sees only proportions. When the size of the marks matters too, use distance.
    plot: [hater, fan]

detours:
  stretching:
    - title: Multiply, or add?
      let:
        base: [1, 3]
      text: Change k, and watch which cosine stays put.
      vary: k
      over: [1, 2, 3]
      compute:
        times: k * base
        plus: base + [k, k]
      show: |
        Start from the marks ${base}.

        - Multiplying by ${k} gives ${times}, with cosine **${cos(base, times):.2f}**.
        - Adding ${k} gives ${plus}, with cosine **${cos(base, plus):.2f}**.

recap: |
  Distance asks whether two raters give the same marks. Cosine asks whether their marks are in the same proportions,
  so a harsh and a generous rater with one taste score 1.
formulas: [distance, cos]
