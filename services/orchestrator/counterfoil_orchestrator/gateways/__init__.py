"""Calls to the other services, in the terms of the domain."""
