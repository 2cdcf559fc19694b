"""From a reading and its evidence to a draft and its alternatives."""
