# Needs two secrets, from the environment or a .env file: see docs/operations.md.
x-dragoman: &dragoman
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 25s
  env_file:
    - path: .env
      required: false
  depends_on:
    postgres:
      condition: service_healthy

x-database: &database
  DRAGOMAN_DATABASE_URL: postgresql://dragoman@postgres/dragoman
  # Apart from the URL, so that any character may stand in it.
  PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dragoman
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=dragoman"]
      interval: 5s
      retries: 12

  api:
    <<: *dragoman
    command: ["serve", "--host", "0.0.0.0", "--no-worker", "--workers", "2"]
    environment:
      <<: *database
      DRAGOMAN_API_KEY: ${DRAGOMAN_API_KEY:?set DRAGOMAN_API_KEY}
      DRAGOMAN_CORS_ORIGINS: ${DRAGOMAN_CORS_ORIGINS:-}
    ports:
      - "127.0.0.1:8000:8000"

  worker:
    <<: *dragoman
    command: ["worker"]
    environment: *database
    healthcheck:
      disable: true # The image's check is for the API. Its /ready shows whether a worker is alive.

volumes:
  postgres:
