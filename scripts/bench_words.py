"""Time the word commands beside gensim, each as a whole process, and check their counts.

    python scripts/bench_words.py SAMPLE

SAMPLE is models/word2vec_sample/pruned.word2vec.txt from conda-forge's nltk_data. Each time is the best of
several runs. The exit status is 1 if a count is wrong or a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import numpy as np
from timing import Run, best_of, compile_the_tutor

from tui_tutor.embeddings.formats.rows import in_bulk
from tui_tutor.embeddings.library import DATA, open_space
from tui_tutor.embeddings.space import Space
from tui_tutor.embeddings.words.questions import builtin_questions

QUESTIONS = DATA / "questions-words.txt"
TUTOR = [sys.executable, "-m", "tui_tutor"]
GROWTH = 10


def gensim(code: str) -> list[str]:
    return [sys.executable, "-c", f"from gensim.models import KeyedVectors\n{code}"]


def report(met: bool, text: str) -> bool:
    print(f"{'ok    ' if met else 'MISSED'} {text}", flush=True)
    return met


def faster(name: str, ours: Run, theirs: Run, target: int) -> bool:
    ratio = theirs.seconds / ours.seconds
    text = f"{name}: {ours.seconds:.2f} s, gensim {theirs.seconds:.2f} s, {ratio:.1f}x (target {target}x)"
    return report(ratio >= target, text)


def equal(name: str, found: object, expected: object) -> bool:
    return report(found == expected, f"{name}: {found}" + ("" if found == expected else f", expected {expected}"))


def commands(source: Path, name: str) -> dict[str, list[object]]:
    evaluate = ["evaluate", "--method", "add", "--no-cache"]
    return {
        "import": [*TUTOR, "vectors", "add", source, "--name", name, "--replace"],
        "evaluate": [*TUTOR, *evaluate, "--vectors", name, "--json"],
        "analogy": [*TUTOR, "analogy", "man", "king", "woman", "--vectors", name, "--json"],
    }


def ask(*args: str) -> dict:
    return json.loads(subprocess.check_output([*TUTOR, *args, "--vectors", "sample", "--json"]))


def beside_gensim(sample: Path, folder: Path, ours: dict[str, Run], repeat: int) -> list[bool]:
    native = str(folder / "sample.kv")
    # Saving takes a few hundredths of a second, and is gensim's counterpart of the stored form.
    load = best_of(repeat, *gensim(f"KeyedVectors.load_word2vec_format({str(sample)!r}).save({native!r})"))
    opened = f"v = KeyedVectors.load({native!r}, mmap='r')\n"
    # With exact case gensim covers fewer questions than by default, so the ratio errs in its favour.
    scoring = f"v.evaluate_word_analogies({str(QUESTIONS)!r}, case_insensitive=False)[1][-1]['correct']"
    evaluation = best_of(repeat, *gensim(f"{opened}print(len({scoring}))"))
    analogy = best_of(5, *gensim(f"{opened}print(*dict(v.most_similar(['king', 'woman'], ['man'])))"))
    correct = ask("evaluate", "--method", "add", "--exact-case")["methods"]["add"]["correct"]
    answers = " ".join(hit["word"] for hit in json.loads(ours["analogy"].output)["results"])
    return [
        faster("evaluate", ours["evaluate"], evaluation, 40),
        faster("import", ours["import"], load, 6),
        faster("cold analogy", ours["analogy"], analogy, 4),
        equal("correct, as gensim counts", correct, int(evaluation.output)),
        equal("answers, as gensim lists them", answers, analogy.output),
    ]


def floors(sample: Path, ours: dict[str, Run]) -> None:
    """The start, and the bare arithmetic."""
    start = best_of(5, sys.executable, "-c", "import numpy").seconds
    space = open_space("sample")
    words = {space.find(word) for question in builtin_questions() for word in question[1:]} - {None}
    asked, rows = np.array(space.rows[sorted(words)]), np.array(space.rows)
    product = min(timeit.repeat(lambda: asked @ rows.T, number=1, repeat=5))
    lines = [line.partition(" ")[2].strip() for line in sample.open(encoding="utf-8")][1:]
    batches = [lines[at : at + 100] for at in range(0, len(lines), 100)]
    parsing = min(timeit.repeat(lambda: [in_bulk(some, some, rows.shape[1]) for some in batches], number=1, repeat=3))
    for name, job, seconds in (("evaluate", "one matrix product", product), ("import", "parsing digits", parsing)):
        whole = ours[name].seconds
        print(f"       {name}: {start / whole:.0%} is starting Python with NumPy, and {seconds / whole:.0%} is {job}")


def reference_counts() -> list[bool]:
    def top(*words: str) -> list[tuple[str, float]]:
        hits = ask("analogy", *words, "--keep-inputs", "--top", "3")["results"]
        return [(hit["word"], round(hit["score"], 4)) for hit in hits]

    result = ask("evaluate", "--exact-case")
    methods, plural = result["methods"], result["categories"]["gram8-plural"]
    on_plurals = [f"{plural['methods'][name]['correct'] / plural['covered']:.1%}" for name in ("only-c", "add")]
    came_back = [f"{methods['add']['came_back'][letter] / result['covered']:.1%}" for letter in "cb"]
    doctor = [("doctor", 0.8427), ("gynecologist", 0.7094), ("nurse", 0.6477)]
    return [
        equal("covered, asked", (result["covered"], result["asked"]), (11175, 19544)),
        equal("add, mul, only-c", [methods[name]["correct"] for name in ("add", "mul", "only-c")], [8528, 8737, 3498]),
        equal("add, unfiltered", methods["add"]["unfiltered"], 2119),
        equal("only-c and add on plurals", on_plurals, ["83.9%", "89.1%"]),
        equal("c and b came back", came_back, ["79.6%", "1.3%"]),
        equal("king", top("man", "king", "woman"), [("king", 0.7993), ("queen", 0.7118), ("monarch", 0.619)]),
        equal("doctor", top("man", "doctor", "woman"), doctor),
    ]


def write_larger(sample: Path, space: Space, target: Path) -> None:
    """The sample, then copies of it under new words, each with its numbers rotated so that no row repeats."""
    with target.open("w", encoding="utf-8") as out:
        out.write(f"{len(space) * GROWTH} {space.dimensions}\n")
        for copy, turn in enumerate(np.linspace(0, space.dimensions, GROWTH, endpoint=False, dtype=int).tolist()):
            with sample.open(encoding="utf-8") as lines:
                next(lines)
                for line in lines:
                    word, *moved, rest = line.rstrip().split(" ", turn + 1)
                    out.write(" ".join([f"{word}#{copy}" if copy else word, rest, *moved]) + "\n")


def at_scale(sample: Path, folder: Path, ours: dict[str, Run]) -> list[bool]:
    write_larger(sample, open_space("sample"), folder / "larger.txt")
    results = []
    for name, command in commands(folder / "larger.txt", "larger").items():
        run = best_of(1 if name == "import" else 3, *command)
        # Import writes the file and maps it without reading it; the searches read all of it.
        mapped = 0 if name == "import" else open_space("larger").rows.nbytes / 1e6
        growth, working = run.seconds / ours[name].seconds, run.megabytes - mapped
        text = f"{name} at {GROWTH}x the words: {run.seconds:.2f} s, {growth:.1f}x the time, {working:.0f} MB"
        results.append(report(growth <= 1.25 * GROWTH and working < 500, f"{text} beyond the mapped file"))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sample", type=Path)
    parser.add_argument("--repeat", type=int, default=1, help="runs of gensim's two slow tasks (default 1)")
    options, started = parser.parse_args(), time.perf_counter()
    with tempfile.TemporaryDirectory() as scratch:
        compile_the_tutor()
        os.environ["TUI_TUTOR_HOME"] = scratch
        ours = {
            name: best_of(3 if name == "import" else 5, *command)
            for name, command in commands(options.sample, "sample").items()
        }
        results = [
            *beside_gensim(options.sample, Path(scratch), ours, options.repeat),
            *reference_counts(),
            *at_scale(options.sample, Path(scratch), ours),
        ]
        floors(options.sample, ours)
    print(f"{sum(results)} of {len(results)} met in {time.perf_counter() - started:.0f} s on {os.cpu_count()} cores")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
