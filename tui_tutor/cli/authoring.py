"""Commands for teachers who write lessons."""

import json
import sys
from pathlib import Path

import click

from tui_tutor.authoring.checker import check_course
from tui_tutor.cli.output import json_option, say, say_json
from tui_tutor.cli.progress import force_option, refuse_to_overwrite
from tui_tutor.cli.study import course_argument, display_options, language_among
from tui_tutor.course.course import Course
from tui_tutor.course.files import CourseFolder
from tui_tutor.course.opening import open_course
from tui_tutor.course.translations.folder import CourseLanguages
from tui_tutor.errors import TutorError
from tui_tutor.study.learner import Learner
from tui_tutor.terminal import needs_plain
from tui_tutor.text import count


@click.command(epilog="Example: tui-tutor new my-course")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from-builtin", is_flag=True, help="Start from a copy of every built-in lesson.")
@click.option(
    "--from",
    "source",
    metavar="COURSE",
    type=click.Path(exists=True, path_type=Path),
    help="Copy a course of yours, for a new class.",
)
def new(folder: Path, from_builtin: bool, source: Path | None) -> None:
    """Write a course to start from: a small one, or a copy of the built-in one or of your own."""
    from tui_tutor.authoring.scaffold import dates_in, new_course

    if from_builtin and source:
        raise click.UsageError("Give only one of --from and --from-builtin.")
    new_course(folder, from_builtin, source)
    if source:
        say(f"Copied the course to {folder} under a new id, so it has none of the old class's work or exceptions.")
        say("\n  ".join(["Change these dates:", *dates]) if (dates := dates_in(folder)) else "It has no dates.")
        say("The roster belongs to the data folder. For a new one, set TUI_TUTOR_HOME to an empty folder.")
        return
    to_edit = folder / ("course.yaml" if from_builtin else "first-lesson.yaml")
    say(f"Wrote a course in {folder}. Edit {to_edit}, and try:")
    for command in ("preview", "check", "learn"):
        say(f"  tui-tutor {command} {folder}")


@click.command(epilog="Example: tui-tutor check my-course")
@course_argument
@click.option("--seeds", default=20, show_default=True, type=click.IntRange(1, 10_000), help="Draws to try per step.")
@json_option
def check(path: Path | None, seeds: int, as_json: bool) -> None:
    """Find every problem in a course or lesson before a learner does."""
    lessons, findings = check_course(path, seeds, in_parallel=True)
    errors = sum(finding.severity == "error" for finding in findings)
    if as_json:
        say_json({"lessons": lessons, "findings": [vars(found) | {"file": str(found.file)} for found in findings]})
    else:
        for finding in findings:
            say(str(finding))
        told = f"{count(errors, 'error')}, {count(len(findings) - errors, 'warning')}" if findings else "all is well"
        say(f"Checked {count(lessons, 'lesson')}: {told}.")
    sys.exit(1 if errors else 0)


@click.command(epilog="Example: tui-tutor preview my-course/first-lesson.yaml --step recall")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--lesson", metavar="ID", help="Which lesson of a course.  [default: the first]")
@click.option("--step", metavar="ID", help="Open at this step, by id or number.")
@click.option("--seed", default=1, show_default=True, help="Use a seed that check names to see its draw.")
@click.option("--language", metavar="CODE", help="Show a translation.  [default: the course's language]")
@display_options
def preview(
    path: Path, lesson: str | None, step: str | None, seed: int, language: str | None, ascii_only: bool, plain: bool
) -> None:
    """Try a lesson while you write it. It reloads on save and records nothing."""
    language_among(CourseLanguages(CourseFolder(path if path.is_dir() else path.parent)).codes, language)
    if plain or needs_plain():
        from tui_tutor.authoring.preview import preview_run
        from tui_tutor.launch import run_tutor

        run = preview_run(path, lesson, step, seed, language=language)
        run_tutor(run.learner, run, plain=True, ascii_only=ascii_only)
        return
    from tui_tutor.tui.launch import run_screens
    from tui_tutor.tui.teacher.preview import PreviewScreen

    author = Learner.unrecorded(Course(path, None, "", "", []))
    run_screens(author, lambda: PreviewScreen(path, lesson, step, seed, language), ascii_only=ascii_only)


@click.command(epilog="Example: tui-tutor translate my-course --into pl")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--into", "language", required=True, metavar="CODE", help="The language, such as pl, de or pt-br.")
@click.option("--interface", is_flag=True, help="Write the tutor's own words too, even if it has this language.")
def translate(path: Path, language: str, interface: bool) -> None:
    """Write the files in which to translate a course, or bring them up to date. Nothing you wrote is lost."""
    from tui_tutor.authoring.translation.writing import write_translation

    for file, still_to_do in write_translation(path, language, interface):
        say(f"Wrote {file}: " + (f"{count(still_to_do, 'text')} to translate." if still_to_do else "complete."))
    say(f"Fill them in, and try:\n  tui-tutor preview {path} --language {language}\n  tui-tutor check {path}")


@click.command(epilog="Example: tui-tutor schema > lesson.schema.json")
@click.option("--course", "for_course_file", is_flag=True, help="For course.yaml, not for a lesson.")
def schema(for_course_file: bool) -> None:
    """Print the JSON Schema with which editors complete and validate lessons."""
    from tui_tutor.authoring import scaffold

    click.echo(json.dumps(scaffold.schema(for_course_file), indent=1))


@click.command(epilog="Example: tui-tutor export my-course --variants 3 --out handouts")
@course_argument
@click.option(
    "--format", "form", type=click.Choice(["markdown", "html", "gift"], False), default="markdown", show_default=True
)
@click.option("--variants", default=1, show_default=True, type=click.IntRange(1, 200), help="How many versions.")
@click.option("--seed", default="1", show_default=True, help="The same seed gives the same variants.")
@click.option(
    "--out",
    default="export",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to.",
)
@click.option(
    "--lesson", "lessons", multiple=True, metavar="LESSON", help="Only this one, by id or number. May be repeated."
)
@click.option("--language", metavar="CODE", help="Write them in a translation.  [default: the course's language]")
@force_option
def export(
    path: Path | None,
    form: str,
    variants: int,
    seed: str,
    out: Path,
    lessons: tuple[str, ...],
    language: str | None,
    force: bool,
) -> None:
    """Write worksheets with separate worked keys, in Markdown or as HTML to print; or Moodle GIFT."""
    from tui_tutor.authoring.paper.gift import gift
    from tui_tutor.authoring.paper.html_sheet import html_worksheet
    from tui_tutor.authoring.paper.markdown_sheet import markdown_worksheet
    from tui_tutor.authoring.paper.questions import Export

    course, files = open_course(path, keep_index=False), {}
    chosen = list(dict.fromkeys(course.entry(lesson).id for lesson in lessons))
    spoken = course.languages.first_of(language_among(course.languages.codes, language), course.language)
    if not chosen and not course.single and (tests := [entry.id for entry in course.entries if entry.terms.test]):
        if not (chosen := [entry.id for entry in course.entries if not entry.terms.test]):
            raise TutorError("This course has only tests, and a test is exported only when --lesson names it.")
        say(f"Left out {', '.join(tests)}, since a test is exported only when --lesson names it.", err=True)
    wanted = Export(course.in_language(spoken.code), seed, spoken, chosen)
    if form == "gift":
        # Moodle's own ending is .txt; it guesses the type of any other from the content, and may refuse it.
        files[out / "questions.txt"] = gift(wanted, variants)
        say("GIFT has no field for points. Set them in the Moodle quiz, from the questions' names.", err=True)
    else:
        write, ending = (html_worksheet, "html") if form == "html" else (markdown_worksheet, "md")
        for number in range(1, variants + 1):
            files[out / f"worksheet-{number}.{ending}"], files[out / f"key-{number}.{ending}"] = write(wanted, number)
    out.mkdir(parents=True, exist_ok=True)
    for file in files:
        refuse_to_overwrite(file, force)
    for file, content in files.items():
        file.write_text(content, "utf-8")
        say(f"Wrote {file}")
