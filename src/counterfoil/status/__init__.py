"""The contract by which every service says what state its parts are in."""
