"""A first pass over a workbook, before any sheet is held in memory.

The library that reads the values fills a whole rectangle of cells, with no limit, and tells nothing but values. So
this pass enforces the limits, and notes what else a person sees: errors, struck-through text, words in formats.
"""
