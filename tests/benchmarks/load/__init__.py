"""One load client for our server and for the Socket.IO baseline."""
