# Zathura behind Caddy, which gets and renews the certificate. Settings are in .env, beside this.
name: zathura

services:
  zathura:
    build: ..
    env_file: .env
    environment:
      ZATHURA_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN in deploy/.env}/
      # Safe while it publishes no port: only Caddy can then say who a player is.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - games:/data
    init: true
    cap_drop: [ALL]
    restart: unless-stopped
    logging:
      driver: local # which rotates its files

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: zathura:8926
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [zathura]
    restart: unless-stopped
    logging:
      driver: local

networks:
  default:
    # Without it, Caddy sees one address for all who come by IPv6, and they share its limits.
    enable_ipv6: true

volumes:
  games:
  certificates:
