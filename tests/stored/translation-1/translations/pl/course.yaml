# Fill in each text, and leave its source as it is. Copy each ${…} exactly. An empty text falls back to the source.
# Where there is a `was`, the source has changed: mend the text, and delete `was`.
format: 1
texts:
  one.title:
    source: Lesson one
    text: Lekcja pierwsza
