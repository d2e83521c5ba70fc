# See docs/hosting.md. The token comes from .env in this folder, or from `docker compose run --rm dobbeltafel setup`.
services:
  dobbeltafel:
    build: .
    # Docker cannot tell a wrong token from a crash, and would log in with it over and over.
    command: ["run", "--wait-on-error"]
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      DISCORD_CLIENT_SECRET: ${DISCORD_CLIENT_SECRET:-}
    volumes:
      - data:/data
      - ./config.toml:/data/config.toml:ro
    healthcheck:
      test: ["CMD-SHELL", "dobbeltafel status || exit 1"]
      interval: 1m
      timeout: 20s
      start_period: 1m
    logging:
      driver: local

volumes:
  data:
