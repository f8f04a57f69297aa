"""What a learner has said of searches of their own documents."""

from collections.abc import Iterable
from dataclasses import dataclass

from tui_tutor.retrieval.judging.judgments import ASKED, Judgment
from tui_tutor.store.database import Database

_KEY = ("learner", "collection", "query", "file", "digest")
_DELETE = "DELETE FROM judgments WHERE " + " AND ".join(f"{column} = ?" for column in _KEY)


@dataclass(frozen=True)
class StoredJudgments:
    database: Database
    learner: str

    def by_collection(self) -> dict[str, list[Judgment]]:
        """In the order in which they were first made."""
        found: dict[str, list[Judgment]] = {}
        sql = "SELECT collection, query, verdict, file, passage, digest FROM judgments WHERE learner = ? ORDER BY at"
        for collection, *judgment in self.database.rows(sql, self.learner):
            found.setdefault(collection, []).append(Judgment(*judgment))
        return found

    def merge(self, old: str, new: str) -> None:
        """Where both have a verdict on the same thing, the one made first goes. Having been asked is no verdict."""
        with self.database.transaction(about=self.learner):
            sql = "SELECT collection, query, file, digest FROM judgments WHERE learner = ? AND collection IN (?, ?)"
            rows = self.database.rows(f"{sql} ORDER BY verdict <> ?, at", self.learner, old, new, ASKED)
            kept = {tuple(key): collection for collection, *key in rows}
            for collection, *key in rows:
                if kept[tuple(key)] != collection:
                    self.database.run(_DELETE, self.learner, collection, *key)
            sql = "UPDATE judgments SET collection = ? WHERE learner = ? AND collection = ?"
            self.database.run(sql, new, self.learner, old)

    def change(self, collection: str, made: Iterable[Judgment], withdrawn: Iterable[Judgment] = ()) -> None:
        with self.database.transaction(about=self.learner):
            for judgment in withdrawn:
                self.database.run(_DELETE, self.learner, collection, *judgment.key)
            now = self.database.now()
            for order, judgment in enumerate(made):
                row = {"learner": self.learner, "collection": collection, "at": now + order / 1e6, **judgment._asdict()}
                self.database.insert("judgments", row, _KEY, ["verdict"])
