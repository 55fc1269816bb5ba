"""The playtest lab. NumPy and SciPy are loaded only once there are results to analyse."""

from pawlour.lab.job import Job, plan_job
from pawlour.lab.running import run
from pawlour.lab.workers import Cancelled

__all__ = ["Cancelled", "Job", "plan_job", "run"]
