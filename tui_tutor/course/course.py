"""A course: its table of contents, and each lesson when it is wanted.

The loader is imported only for a lesson that is opened or that the index does not have, so the home screen is quick.
"""

import copy
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tui_tutor.course.files import TRANSLATIONS, CourseFolder
from tui_tutor.course.findings import BrokenFile, Finding
from tui_tutor.course.index import LessonEntry, LessonIndex
from tui_tutor.course.reachability import reachable
from tui_tutor.course.translations.folder import CONTENTS, INTERFACE, CourseLanguages
from tui_tutor.course.yaml_tree import Tree, leading_values
from tui_tutor.errors import TutorError, suggestion
from tui_tutor.labs.registry import lab_names
from tui_tutor.locale.catalogues import language_code
from tui_tutor.locale.messages import Message
from tui_tutor.locale.numbers import POINT

if TYPE_CHECKING:
    from tui_tutor.course.lesson import Lesson
    from tui_tutor.course.loading.loader import LessonReading


class Part(NamedTuple):
    title: str
    entries: list[LessonEntry]


class LearningPath(NamedTuple):
    title: str
    goals: tuple[str, ...]  # the ids of the lessons that it leads to


@dataclass
class Course:
    folder: Path
    id: str | None  # None without a course file; the store then tells such courses apart
    title: str
    about: str
    entries: list[LessonEntry]
    tree: Tree | None = None  # the course file
    findings: list[Finding] = field(default_factory=list)
    single: bool = False  # one lesson file was named
    lender: "Course | None" = None  # the built-in course, if any of its lessons is listed
    edition: str | None = None  # set on a course that follows what a server has taken up
    files: CourseFolder = field(init=False)
    shown_in: str | None = None  # the code of a language, on a course that `in_language` gave
    _source: "Course | None" = None
    _readings: dict[Path, "LessonReading"] = field(default_factory=dict)
    _translated: dict[tuple[str, "Lesson"], "Lesson"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.files = CourseFolder(self.folder)

    @cached_property
    def zone(self) -> tzinfo | None:
        """Where its dates are meant; None for this machine's zone."""
        name = lowered_keys(self.tree).get("timezone")
        if not isinstance(name, str):
            return None
        from tui_tutor.course.dates import read_zone

        try:
            return read_zone(name)
        except TutorError:  # every lesson then bears the error
            return None

    @cached_property
    def languages(self) -> CourseLanguages:
        return CourseLanguages(self.files)

    @property
    def language(self) -> str | None:
        """The one that its learners start in, if it says."""
        stated = lowered_keys(self.tree).get("language")
        own = [entry.language for entry in self.entries if not self.is_borrowed(entry.file)]
        return language_code(stated) if isinstance(stated, str) else next(iter(own), None)

    def written_in(self, file: Path, stated: str | None) -> str | None:
        """A lesson that is translated into the course's language was written in another."""
        is_translated = self.name_of(file) in self.languages.files.get(self.language or "", {})
        return stated or (None if is_translated else self.language)

    @property
    def path(self) -> Path:
        """By which it can be opened again."""
        return self.entries[0].file if self.single else self.folder

    @property
    def untranslated(self) -> "Course":
        return self._source or self

    def name_of(self, file: Path) -> str:
        return file.relative_to(self.folder).as_posix()

    def wordings_of(self, file: Path) -> list[str | None]:
        """A lesson's file, its translations and the course's own catalogues, as far as they have been read."""
        if self.lender and self.is_borrowed(file):
            return [self.lender.files.sources.get(file)]
        names = (self.name_of(file), INTERFACE)
        translations = (files[name] for files in self.languages.files.values() for name in names if name in files)
        return [self.files.sources.get(each) for each in (file, *translations)]

    def source_of(self, entry: LessonEntry) -> str:
        files = self.lender.files if self.lender and self.is_borrowed(entry.file) else self.files
        return files.source(entry.file)

    def contents(self) -> dict[str, str]:
        """What the home screen shows, by its key in a translation."""
        head = lowered_keys(self.tree)
        texts = {key: head[key] for key in ("title", "about") if isinstance(head.get(key), str)}
        texts |= {f"parts.{first}": title for title, first in self.part_starts.items()}
        texts |= {f"paths.{'.'.join(goals)}": title for title, goals in self.path_goals.items()}
        for entry in self.untranslated.entries:
            if not (self.is_borrowed(entry.file) or entry.error):
                texts |= {f"{entry.id}.title": entry.title, f"{entry.id}.about": entry.about}
        return {key: text for key, text in texts.items() if text}

    def _contents_in(self, code: str | None) -> dict[str, str]:
        if code not in self.languages.files:
            return {}
        translation = self.languages.translation(code or "", CONTENTS)
        return {key: translation.text_for(key, text) or text for key, text in self.contents().items()}

    def in_language(self, code: str) -> "Course":
        """The same course, with all of it that is translated. What has been read is shared."""
        source = self.untranslated
        texts, view = source._contents_in(code), copy.copy(source)
        view._source, view.shown_in, view.edition = source, code, self.edition
        vars(view).pop("paths", None)  # the source's may have been kept, with their titles untranslated
        view.lender = source.lender and source.lender.in_language(code)
        for entry in view.lender.entries if view.lender else ():
            if any(listed.file == entry.file for listed in source.entries):
                texts |= {f"{entry.id}.title": entry.title, f"{entry.id}.about": entry.about}
        view.entries = [
            replace(e, title=texts.get(f"{e.id}.title", e.title), about=texts.get(f"{e.id}.about", e.about))
            for e in source.entries
        ]
        own_title = view.entries[0].title if source.single and not source.tree else source.title
        view.title, view.about = texts.get("title", own_title), texts.get("about", source.about)
        return view

    def translated(self, lesson: "Lesson") -> "Lesson":
        """In the language that the course is shown in, with numbers written as each text's language has them."""
        if self.lender and self.is_borrowed(lesson.tree.file):
            return self.lender.translated(lesson)
        written_in = self.written_in(lesson.tree.file, lesson.file.language)
        code, own_marks = self.shown_in or "", self.languages.first_of(written_in).marks
        if own_marks == POINT and code not in self.languages.files:
            return lesson
        from tui_tutor.course.translations.overlay import translated

        if (code, lesson) not in self._translated:
            texts, translation = (
                self._contents_in(code),
                self.languages.translation(code, self.name_of(lesson.tree.file)),
            )
            heading = {key: texts[f"{lesson.id}.{key}"] for key in ("title", "about") if f"{lesson.id}.{key}" in texts}
            marks = self.languages.first_of(code).marks
            self._translated[code, lesson] = translated(lesson, translation, marks, own_marks, heading)
        return self._translated[code, lesson]

    def vector_files(self) -> list[Path]:
        own = (text for file, text in self.files.sources.items() if not file.is_relative_to(self.folder / TRANSLATIONS))
        named = set(map(_vectors_named_in, own))
        return sorted(self.folder / name.replace("\\", "/") for name in named if name)

    def take_readings_from(self, earlier: "Course") -> None:
        """Lessons that have not been edited need not be read again."""
        if self.lender and earlier.lender:
            self.lender = earlier.lender.untranslated
        if self.shared_vectors == earlier.shared_vectors:
            unchanged = (one for one in earlier._readings.values() if one.source == self.files.sources.get(one.file))
            self._readings |= {reading.file: reading for reading in unchanged}

    @property
    def shared_vectors(self) -> object:
        return lowered_keys(self.tree).get("vectors")

    @property
    def hides_adult_words(self) -> bool:
        head = {key.replace("-", "_").replace(" ", "_"): value for key, value in lowered_keys(self.tree).items()}
        return str(head.get("adult_words")).strip().lower() != "show"

    @property
    def labs(self) -> list[str]:
        """The names of those that its learners can open by themselves."""
        return lab_names(lowered_keys(self.tree).get("labs", "all"))

    def is_borrowed(self, file: Path) -> bool:
        return self.lender is not None and any(entry.file == file for entry in self.lender.entries)

    @property
    def part_starts(self) -> dict[str, str]:
        """The title of each part, with the id of its first lesson."""
        given = None if self.single else lowered_keys(self.tree).get("parts")
        return {title: str(first).strip() for title, first in given.items()} if isinstance(given, dict) else {}

    @property
    def parts(self) -> list[Part]:
        texts = self._contents_in(self.shown_in)
        title_at = {first: texts.get(f"parts.{first}", title) for title, first in self.part_starts.items()}
        parts: list[Part] = []
        for entry in self.entries:
            if entry.id in title_at or not parts:
                parts.append(Part(title_at.get(entry.id, ""), []))
            parts[-1].entries.append(entry)
        return parts

    @property
    def path_goals(self) -> dict[str, tuple[str, ...]]:
        """By each path's title as it is written."""
        given = None if self.single else lowered_keys(self.tree).get("paths")
        listed = given.items() if isinstance(given, dict) else ()
        return {
            title: tuple(str(id).strip() for id in (ids if isinstance(ids, list) else [ids])) for title, ids in listed
        }

    @cached_property
    def paths(self) -> list[LearningPath]:
        texts = self._contents_in(self.shown_in)
        return [
            LearningPath(texts.get(f"paths.{'.'.join(goals)}", title), goals)
            for title, goals in self.path_goals.items()
            if self.leading_to(goals)
        ]

    def leading_to(self, goals: Iterable[str]) -> list[LessonEntry]:
        """These lessons and all that they build on, in teaching order."""
        requires = {entry.id: entry.requires for entry in self.entries}
        needed = {id for goal in goals for id in reachable(requires, goal)}
        return [entry for entry in self.entries if entry.id in needed]

    def entry(self, wanted: str) -> LessonEntry:
        """A lesson by its id, or by its number on the home screen."""
        by_name = {str(number): entry for number, entry in enumerate(self.entries, 1)}
        by_name |= {entry.id.lower(): entry for entry in reversed(self.entries)}
        if found := next((e for e in self.entries if e.id == wanted), by_name.get(wanted.strip().lower())):
            return found
        ids = [entry.id for entry in self.entries]
        tip = suggestion(wanted, ids) or Message("study.try-lessons", ids=ids[:12])
        raise TutorError(Message("study.no-such-lesson", name=wanted), tip)

    def reading(self, file: Path) -> "LessonReading":
        from tui_tutor.course.loading.loader import read_lesson

        if self.lender and self.is_borrowed(file):
            return self.lender.reading(file)
        if file not in self._readings:
            self._readings[file] = read_lesson(file, self.folder, self.tree, self.files.sources.get(file, ""))
        return self._readings[file]

    def lesson(self, wanted: str) -> "Lesson":
        entry = self.entry(wanted)
        if entry.id.startswith("#"):
            raise TutorError(entry.error)
        reading = self.reading(entry.file)
        if reading.errors or reading.lesson is None:
            entry.error = reading.entry.error
            raise BrokenFile(reading.errors)
        if entry.error:  # in the terms on which it is set
            raise TutorError(entry.error)
        lesson = self.translated(reading.lesson)
        lesson.hides_adult_words = self.hides_adult_words
        return lesson

    def sound_lesson(self, wanted: str) -> "Lesson | None":
        try:
            return self.lesson(wanted)
        except TutorError:
            return None

    def indexed(self, file: Path, index: LessonIndex) -> LessonEntry:
        try:
            if entry := index.entry_for(file, self.files.source(file)):
                return entry
        except BrokenFile:
            pass  # the loader says why
        reading = self.reading(file)
        if not reading.errors:
            index.add(reading.entry, reading.source)
        return reading.entry


def lowered_keys(tree: Tree | None) -> dict[str, Any]:
    return {key.lower(): value for key, value in tree.data.items()} if tree else {}


@lru_cache(maxsize=1024)
def _vectors_named_in(source: str) -> str | None:
    return leading_values(source).get("vectors")
