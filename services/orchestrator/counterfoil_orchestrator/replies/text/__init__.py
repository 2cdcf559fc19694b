"""Sentences, numbers, dates, money and order numbers: one reader of each."""
