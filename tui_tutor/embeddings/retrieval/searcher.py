"""A collection with an index for each method, each built when it is first wanted."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from tui_tutor.embeddings.retrieval.index import PassageIndex, QueryMatch, Report, SearchMethod, no_report
from tui_tutor.embeddings.retrieval.passages import Collection, Passage, tidied
from tui_tutor.embeddings.retrieval.search_words import keywords_of
from tui_tutor.embeddings.sentences import models
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message

if TYPE_CHECKING:
    from tui_tutor.embeddings.retrieval.sentence_index import SentenceIndex
    from tui_tutor.embeddings.space import Space

MAX_QUERY_LENGTH = 5000
_MOST_WORDS_NAMED = 8
_sample_indexes: "dict[tuple[SearchMethod, Space | None], PassageIndex]" = {}


def checked_query(typed: str) -> str:
    if len(typed) > MAX_QUERY_LENGTH:
        raise TutorError(Message("search.query-too-long", most=MAX_QUERY_LENGTH))
    if not (query := tidied(typed)):
        raise TutorError(Message("search.empty-query"))
    return query


def _named(words: Sequence[str]) -> list[str]:
    return [word[:30] for word in words[:_MOST_WORDS_NAMED]] + ["…"] * (len(words) > _MOST_WORDS_NAMED)


class Searcher:
    def __init__(
        self, collection: Collection, space: "Callable[[], Space]", model: str | None = None, in_lesson: bool = False
    ) -> None:
        """A lesson's words are about the default model, so there the sample keeps to it even if a class has another."""
        self.collection, self.space, self.model = collection, space, model
        self.is_shipped = collection.is_sample and not model and (in_lesson or models.name_of() == models.DEFAULT_MODEL)
        self.indexes: dict[SearchMethod, PassageIndex] = {}

    def can_encode(self, *texts: str) -> bool:
        """Whether the model's vectors for the passages, and for these texts, can be had without a download."""
        if self.is_shipped:
            from tui_tutor.embeddings.sentences.lesson_model import LESSON_MODEL

            return LESSON_MODEL.covers([*self.collection.texts, *texts])
        return models.is_present(self.model)

    def can_explain(self, place: int) -> bool:
        """Whether the model can weigh a passage's words without a download."""
        from tui_tutor.embeddings.retrieval.sentence_index import with_each_word_left_out

        return self.can_encode(*with_each_word_left_out(self.collection.passages[place].text).values())

    def index(self, method: SearchMethod, progress: Report = no_report) -> PassageIndex:
        if method not in self.indexes:
            self.indexes[method] = (
                self._of_the_sample(method, progress) if self.is_shipped else self._build(method, progress)
            )
        return self.indexes[method]

    def _of_the_sample(self, method: SearchMethod, progress: Report) -> PassageIndex:
        """Built once in a process, and so once for a whole class."""
        key = (method, self.space() if method == "words" else None)
        if key not in _sample_indexes:
            _sample_indexes[key] = self._build(method, progress)
        return _sample_indexes[key]

    @property
    def sentence_index(self) -> "SentenceIndex | None":
        return cast("SentenceIndex | None", self.indexes.get("model"))

    def _build(self, method: SearchMethod, progress: Report) -> PassageIndex:
        texts = self.collection.texts
        if method == "keywords":
            from tui_tutor.embeddings.retrieval.keywords import KeywordIndex

            return KeywordIndex(texts, progress)
        if method == "words":
            from tui_tutor.embeddings.retrieval.averages import AverageIndex, fitting_space

            return AverageIndex(texts, fitting_space(self.space(), texts), progress)
        from tui_tutor.embeddings.retrieval.sentence_index import SentenceIndex, ShippedEncoder

        encoder = ShippedEncoder() if self.is_shipped else models.load(self.model)
        return SentenceIndex(texts, encoder, self.collection.cache_name, progress)

    def _under_a_heading_with(self, words: Sequence[str]) -> Passage | None:
        first_below = {p.section: p for p in reversed(self.collection.passages) if p.section} if words else {}
        return next((p for p in first_below.values() if set(words) & set(keywords_of(p.section))), None)

    def remarks(self, method: SearchMethod, match: QueryMatch) -> list[Message]:
        """What a method did not take into account."""
        remarks = []
        if match.unknown:
            id = "search.in-no-passage" if method == "keywords" else "search.no-word-vector"
            remarks.append(Message(id, words=_named(match.unknown)))
        if method == "keywords" and (below := self._under_a_heading_with(match.unknown)):
            remarks.append(Message("search.only-in-heading", heading=below.section, source=below.source))
        if match.weightless:
            remarks.append(Message("search.in-every-passage", words=_named(match.weightless)))
        if method == "words" and (empty := int((match.lengths == 0).sum())):
            remarks.append(Message("search.no-known-word", count=empty))
        if match.cut_at:
            remarks.append(Message("search.query-cut", tokens=match.cut_at))
        if method == "model" and (index := self.sentence_index) and index.truncated:
            remarks.append(Message("search.passages-cut", count=len(index.truncated), tokens=index.encoder.max_tokens))
        return remarks
