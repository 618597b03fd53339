"""The workers for long jobs, and how many of each kind of job may be under way."""

from functools import partial

from cribbage.server.analysis.daily import DailySets
from cribbage.server.analysis.engine_thread import EngineThread
from cribbage.server.analysis.job_limit import JobLimit
from cribbage.server.analysis.worker import Worker
from cribbage.server.config import Config
from cribbage.server.play.tables import Tables


class AnalysisPool:
    def __init__(self, config: Config, engine: EngineThread, tables: Tables) -> None:
        self.foreground = Worker(engine, tables, rest=2, patience=0.006)
        """For what a player is waiting to see."""
        self.background = Worker(engine, tables, rest=9, patience=0.5)
        """For work on whole histories."""
        limit = partial(
            JobLimit, waiting=config.max_jobs_waiting, wait_seconds=config.max_job_wait_seconds
        )
        self.questions = limit(at_once=config.max_reviews_at_once, each=config.max_reviews_a_guest)
        self.imports = limit(at_once=config.max_imports_at_once, each=1)
        # Nobody waits on these: the page asks again while there are games to grade.
        self.gradings = limit(at_once=config.max_gradings_at_once, each=1, waiting=0)
        self.daily_sets = DailySets(self.foreground, self.questions)

    def close(self) -> None:
        self.foreground.close()
        self.background.close()
