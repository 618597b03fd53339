"""The HTTP and WebSocket edge, the tables and the lobby."""
