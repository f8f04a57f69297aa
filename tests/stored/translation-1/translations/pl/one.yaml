# Fill in each text, and leave its source as it is. Copy each ${…} exactly. An empty text falls back to the source.
# Where there is a `was`, the source has changed: mend the text, and delete `was`.
format: 1
texts:
  words.say:
    source: The arrow is ${side}.
    text: Strzałka to ${side}.
  long.text:
    source: Measure it.
    text: Zmierz ją.
  name side:
    source: side
    text: bok
  pick.choose:
    source: Which is it?
    text: Jaka jest?
  pick.options.1.text:
    source: Short
    text: Krótka
  pick.options.2.text:
    source: coffee
    text: kawa
  # What a tool is given. Leave it empty to keep it as it is.
  try.explore:
    source: coffee
    text: ''
