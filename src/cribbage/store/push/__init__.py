"""Web Push: where to send, and what is still to be sent."""
