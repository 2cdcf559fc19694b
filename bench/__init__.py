"""`make bench`: Counterfoil beside a single process built on LangGraph. See docs/performance.md."""

from counterfoil_service import vendor_telemetry

vendor_telemetry.turn_off()
