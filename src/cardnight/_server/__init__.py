"""Rooms, their storage, and the HTTP and WebSocket doors to them. The server is the only judge."""
