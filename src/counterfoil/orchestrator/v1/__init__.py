"""Generated from protos/counterfoil/orchestrator/v1 by `make generate`."""
