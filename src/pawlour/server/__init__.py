"""The game server: HTTP, WebSocket, rooms and storage."""
