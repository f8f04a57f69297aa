"""Rebuild the built-in Polish and Chinese word vectors, and print what quantising costs.

pip install ".[data]"
micromamba create -p spacy-model -c conda-forge --no-deps spacy-model-pl_core_news_md=3.8.0 \\
    spacy-model-zh_core_web_md=3.8.0
python scripts/build_own_vectors.py spacy-model
"""

import codecs
import re
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from build_vectors import report_cosines, write_vectors
from spacy.vocab import Vocab
from wordfreq import top_n_list

from tui_tutor.embeddings.library import BUILT_IN_FOR, builtin_space
from tui_tutor.embeddings.space import Space

COMMONEST = 10_000


class Source(NamedTuple):
    model: str
    spelling: str
    unwanted: str


# Obscenities and sexual slang are encoded so that this file is safe to have on screen. The Chinese corpus is full of
# advertisements for gambling too, which have bent the vectors of their words.
_POLISH = codecs.decode("xhejn cbeab plpxv ynfxv frk", "rot13")
_CHINESE = (
    b"                                      -c754d1wata506anc69gjm07ao2b43fftao14cxfljt6az4b86na768ha8990dfat3o36bha"
    b"4h66ngx3b5yklya9a361a4r5bktat1al91afv8bcwktwm5znzoqx6tepbs3xkm8ml6ua2a1540qsbna062emt1b959adgrg99a1qnnxltta980"
    b"e6a860bvttzk9da6458btgzew0ya5y5e928a1s6il26cna8340hh8p"
).decode("punycode")
SOURCES = {
    "pl": Source("pl_core_news_md", "[a-ząćęłńóśźż]+", _POLISH),
    "zh": Source("zh_core_web_md", "[\u4e00-\u9fff]+", f"{_CHINESE} 彩票 博彩 棋牌 投注 娱乐场 封号"),
}


def own_rows(vocab: Vocab) -> dict[str, int]:
    """A row belongs to its first key. The others only borrow the row of a word that is like them."""
    first: dict[int, str] = {}
    for key, row in vocab.vectors.key2row.items():
        first.setdefault(row, vocab.strings[key])
    return {word: row for row, word in first.items()}


def build(code: str, source: Source, models: Path) -> None:
    vocab = Vocab().from_disk(next((models / source.model).rglob("key2row")).parent)
    row_of, unwanted = own_rows(vocab), set(source.unwanted.split())
    spelled = (word for word in top_n_list(code, 100_000) if re.fullmatch(source.spelling, word))
    # A name has a row only with its capital.
    found = {word: row_of.get(word, row_of.get(word.capitalize())) for word in spelled if word not in unwanted}
    words = [word for word, row in found.items() if row is not None][:COMMONEST]
    rows = np.array([vocab.vectors.data[found[word]] for word in words], np.float32)
    write_vectors(BUILT_IN_FOR[code], words, rows)
    exact = Space.of("float32", dict(zip(words, rows.astype(float), strict=True)))
    report_cosines(exact, builtin_space(BUILT_IN_FOR[code]))


if __name__ == "__main__":
    for code, source in SOURCES.items():
        build(code, source, Path(sys.argv[1]))
