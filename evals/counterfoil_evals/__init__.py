"""Scores Counterfoil on labelled suites, through the code that a shop runs."""

from counterfoil_service import vendor_telemetry

vendor_telemetry.turn_off()
