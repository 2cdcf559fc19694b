"""Text messages through Twilio: sending them, and hearing of them by webhook and by asking."""
