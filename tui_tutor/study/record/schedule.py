"""When to ask a question again. The `fsrs` library decides; this turns outcomes into its ratings."""

from datetime import timedelta

from fsrs import Card, Rating, Scheduler

from tui_tutor.store.summaries import ReviewCard
from tui_tutor.study.record.calendar import Calendar, as_datetime

RATINGS = {"right": Rating.Good, "hinted": Rating.Hard, "wrong": Rating.Again, "shown": Rating.Again}

# A sitting brings a missed question back by itself, so intervals start at a day.
# Without fuzz, the same log always gives the same schedule.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _memory_at(card: ReviewCard, moment: float, calendar: Calendar) -> Card:
    """fsrs counts whole periods of 24 hours, so it is told that the last review was whole calendar days ago."""
    if card.memory is None or card.reviewed is None:
        return Card(card_id=1, due=as_datetime(moment))
    memory = Card.from_json(card.memory)
    memory.last_review = as_datetime(moment) - timedelta(days=max(0, calendar.days_between(card.reviewed, moment)))
    return memory


def reviewed(card: ReviewCard, outcome: str, at: float, calendar: Calendar) -> ReviewCard:
    memory, _ = _SCHEDULER.review_card(_memory_at(card, at, calendar), RATINGS[outcome], as_datetime(at))
    due = calendar.days_later(at, (memory.due - as_datetime(at)).days)
    return card._replace(memory=memory.to_json(), reviewed=at, due=due)


def recall(card: ReviewCard, moment: float, calendar: Calendar) -> float:
    """The chance that the learner would get the question right at that moment."""
    return float(_SCHEDULER.get_card_retrievability(_memory_at(card, moment, calendar), as_datetime(moment)))
