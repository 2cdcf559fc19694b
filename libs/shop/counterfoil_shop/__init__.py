"""The parts of the shop folder's format that more than one program reads."""
