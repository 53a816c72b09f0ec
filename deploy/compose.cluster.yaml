# Two servers behind nginx. Needs .env and certs/ beside this file. See docs/server/cluster.md.
name: jeopardy-cluster

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:?put the https address of the site in .env}
  DATABASE_URL: postgres://jeopardy:${POSTGRES_PASSWORD:?put a password in .env}@postgres:5432/jeopardy
  REDIS_URL: redis://redis:6379/0
  JEOPARDY_HTTPS: "1"
  # Only nginx is published, so the editor could not be reached otherwise.
  JEOPARDY_REMOTE_ADMIN: "1"
  # Docker picks the network from these. nginx replaces the visitor's own X-Forwarded-For.
  JEOPARDY_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment: *settings
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  init: true
  restart: unless-stopped

# nginx looks the servers' names up only as it starts.
x-upstream: &upstream
  condition: service_healthy
  restart: true

services:
  server-1: *server
  server-2: *server

  nginx:
    image: nginx:stable
    ports:
      - "80:80"
      - "443:443"
    networks:
      - border
      - default
    volumes:
      - ./nginx/site.conf:/etc/nginx/conf.d/default.conf:ro
      - ./nginx/upstream-cluster.conf:/etc/nginx/conf.d/upstream.conf:ro
      - ./certs:/etc/nginx/certs:ro
    depends_on:
      server-1: *upstream
      server-2: *upstream
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: jeopardy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, PostgreSQL answers on its socket and then restarts.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=jeopardy"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    # It holds nothing that must outlast a restart.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s
      retries: 30
    restart: unless-stopped

networks:
  # Without IPv6 here, Docker relays IPv6 visitors itself, and they all get its one address.
  # The servers stay off this network, since they listen on IPv4 alone.
  border:
    enable_ipv6: true

volumes:
  data:
  database:
