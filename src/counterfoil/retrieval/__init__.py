"""The retrieval service's contracts."""
