"""Tables over HTTP and WebSocket: sockets, tokens, storage, limits and workers."""
