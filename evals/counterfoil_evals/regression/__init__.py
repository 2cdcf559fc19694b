"""Turns a task into a case of a replies suite."""
