"""Generated from protos/counterfoil/retrieval/v1 by `make generate`."""
