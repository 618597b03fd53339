"""The WebSocket: who is connected, what their messages do, and what they are sent."""
