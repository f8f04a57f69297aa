"""When to ask a question again. The `fsrs` library decides; this turns outcomes into its ratings."""

from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

RATINGS = {"right": Rating.Good, "hinted": Rating.Hard, "wrong": Rating.Again, "shown": Rating.Again}

# A sitting brings a missed question back by itself, so intervals start at a day.
# Without fuzz, the same log always gives the same schedule.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def review(memory: str | None, outcome: str, at: float) -> tuple[str, float]:
    """The new memory state of a question, and when it falls due."""
    moment = datetime.fromtimestamp(at, UTC)
    card = Card.from_json(memory) if memory else Card(card_id=1, due=moment)
    card, _ = _SCHEDULER.review_card(card, RATINGS[outcome], max(moment, card.last_review or moment))
    return card.to_json(), card.due.timestamp()


def recall(memory: str, now: datetime) -> float:
    """The chance that the learner would get the question right now."""
    return float(_SCHEDULER.get_card_retrievability(Card.from_json(memory), now.astimezone(UTC)))
