"""The orchestrator: owns every task, enforces the state table, and alone signs tokens and grants."""
