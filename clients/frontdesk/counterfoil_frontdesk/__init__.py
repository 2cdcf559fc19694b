"""The web front desk. It knows the shop only through the orchestrator's RPCs, made as the signed-in person."""
