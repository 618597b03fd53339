"""The workers for long jobs, and how many of each kind of job may be under way."""

from cribbage.server.analysis.daily import DailySets
from cribbage.server.analysis.engine_thread import EngineThread
from cribbage.server.analysis.job_limit import JobLimit
from cribbage.server.analysis.worker import Worker
from cribbage.server.play.tables import Tables


class AnalysisPool:
    def __init__(self, engine: EngineThread, tables: Tables) -> None:
        self.foreground = Worker(engine, tables, rest=2, patience=0.006)
        """For what a player is waiting to see."""
        self.background = Worker(engine, tables, rest=9, patience=0.5)
        """For work on whole histories."""
        self.questions = JobLimit(most=24, each=4)
        self.gradings = JobLimit(most=8, each=1)
        self.imports = JobLimit(most=4, each=1)
        self.daily_sets = DailySets(self.foreground, self.questions)

    def close(self) -> None:
        self.foreground.close()
        self.background.close()
