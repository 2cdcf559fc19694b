"""Runs a shop's services as child processes on this machine."""
