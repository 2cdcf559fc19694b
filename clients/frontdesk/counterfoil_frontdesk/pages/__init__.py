"""The routes, a file to a screen."""
