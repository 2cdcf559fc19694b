"""Generated from protos/counterfoil/sender/v1 by `make generate`."""
