"""The lookup service's contracts."""
