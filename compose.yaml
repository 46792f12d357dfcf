# Stolik behind Caddy, which gets and renews the certificate. See docs/containers.md.
name: stolik

services:
  stolik:
    build: .
    restart: unless-stopped
    # The server gives itself 10 seconds to stop.
    stop_grace_period: 15s
    environment:
      STOLIK_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=games.example.org in a file named .env}/
      # Private addresses. No port is published, so requests come only through Caddy.
      STOLIK_TRUST_PROXY: uniquelocal
      STOLIK_BACKUPS: /data/backups
    volumes:
      - data:/data
    logging:
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

volumes:
  data:
  certificates:
