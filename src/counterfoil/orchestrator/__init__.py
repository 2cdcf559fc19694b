"""The orchestrator service's contracts."""
