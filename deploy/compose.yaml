# One process with SQLite. Settings go in a .env file beside this one. See docs/server/deploy.md.
name: jeopardy

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: jeopardy serve --no-browser --no-host-link --host ${LISTEN_ADDRESS:-0.0.0.0}
    env_file:
      - path: .env
        required: false
    # On a bridge network the QR code would hold the container's address, which no phone can reach.
    network_mode: host
    volumes:
      - data:/data
    init: true
    restart: unless-stopped

volumes:
  data:
