"""Simulation and reports, for designers and researchers."""

from rumpus.lab.report import html_report
from rumpus.lab.result import Result
from rumpus.lab.simulation import simulate, sweep

__all__ = ["Result", "html_report", "simulate", "sweep"]
