"""Opt-outs: noticing that a message may be one, holding notices meanwhile, and what staff decide."""
