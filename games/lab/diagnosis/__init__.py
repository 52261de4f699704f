"""Finds out why a brain loses, by playing small changes to it and by watching it play.

Start with `running.py`.
"""

from games.lab.diagnosis.findings import Finding
from games.lab.diagnosis.result import REPORT_FILES, Diagnosis
from games.lab.diagnosis.running import diagnose

__all__ = ["REPORT_FILES", "Diagnosis", "Finding", "diagnose"]
