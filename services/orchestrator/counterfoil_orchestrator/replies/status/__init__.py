"""Which order a customer means, and what may be said about it."""
