"""The routes that a shop defines itself: what one may declare, which messages take it, and what it replies."""
