"""Generated from protos/counterfoil/status/v1 by `make generate`."""
