"""The orchestrator's SQL. Each function works inside a transaction that its caller holds."""
