"""The corpus, and what trains the local reader from it. It is not part of the installed product."""
