"""Write the index of the built-in lessons that comes with the package. Run it after editing one of them."""

import json

from tui_tutor.course.index import BUILT_IN, VERSION, stored_entry
from tui_tutor.course.opening import open_course


def built_in_index() -> str:
    course = open_course(keep_index=False)
    readings = [course.reading(entry.file) for entry in course.entries]
    lessons = {reading.entry.file.name: stored_entry(reading.entry, reading.source) for reading in readings}
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in lessons.items())
    return f'{{"version": {VERSION}, "lessons": {{\n{lines}\n}}}}\n'


if __name__ == "__main__":
    BUILT_IN.write_text(built_in_index())
