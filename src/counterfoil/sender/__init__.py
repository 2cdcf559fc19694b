"""The sender service's contracts."""
