"""The study that is running and the latest results, which outlast any page that shows them."""

import time
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from threading import Condition
from typing import Literal

from tiltyard.errors import InputError
from tiltyard.studio.opened import Studio
from tiltyard.studio.studies import answering
from tiltyard.studio.studies.answering import Answer, Progress, Setting
from tiltyard.studio.studies.questions import Question
from tiltyard.studio.studies.workers import Order, Worker

MOST_JOBS = 12
_LONGEST_WAIT_SECONDS = 0.25

State = Literal["running", "done", "failed", "cancelled"]


@dataclass
class Job:
    question: Question
    setting: Setting
    id: int = field(default_factory=count(1).__next__)
    began: float = field(default_factory=time.time)
    ended: float | None = None
    state: State = "running"
    progress: Progress = field(default_factory=Progress)
    answer: Answer | None = None
    error: str | None = None
    applied: bool = False

    @property
    def result(self) -> Answer:
        if self.answer is None:
            raise InputError("that study has no result")
        return self.answer


class Jobs:
    """One runs at a time, since each takes every core."""

    def __init__(self, studio: Studio) -> None:
        self._worker, self._changed = Worker(answering, grace=0), Condition()
        self._jobs: list[Job] = []
        self.close = self._worker.close

    def start(self, question: Question, setting: Setting) -> Job:
        with self._changed:
            if self._is_busy():
                raise InputError("a study is still running; cancel it, or let it finish")
            job = Job(question, setting)
            self._jobs = [job, *self._jobs][:MOST_JOBS]
            hear, end = partial(self._hear, job), partial(self._end, job)
            self._worker.give(Order(answering.answer, [question, setting], hear, end))
            return job

    def cancel(self, job: Job) -> None:
        with self._changed:
            if job.state == "running":
                self._worker.give(None)
                self._finish(job, "cancelled")

    def recent(self, *, wait: bool = False) -> list[Job]:
        """Newest first. With `wait`, one that is running is given a moment to finish."""
        with self._changed:
            self._changed.wait_for(lambda: not (wait and self._is_busy()), _LONGEST_WAIT_SECONDS)
            return self._jobs

    def find(self, id: int) -> Job:
        for job in self._jobs:
            if job.id == id:
                return job
        raise InputError("that result is no longer kept; run the study again")

    def _is_busy(self) -> bool:
        return any(job.state == "running" for job in self._jobs)

    def _hear(self, job: Job, news: Progress | Answer) -> None:
        if isinstance(news, Progress):
            job.progress = news
        else:
            job.answer = news

    def _end(self, job: Job, error: str | None) -> None:
        with self._changed:
            if job.state == "running":
                job.error = error
                self._finish(job, "done" if error is None else "failed")

    def _finish(self, job: Job, state: State) -> None:
        job.state, job.ended = state, time.time()
        self._changed.notify_all()
