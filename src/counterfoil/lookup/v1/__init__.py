"""Generated from protos/counterfoil/lookup/v1 by `make generate`."""
