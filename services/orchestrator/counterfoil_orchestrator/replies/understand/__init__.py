"""From a conversation and its candidates to a reading. Models interpret here, and nowhere else."""
