"""Turns the orchestrator's messages into what a page shows."""
