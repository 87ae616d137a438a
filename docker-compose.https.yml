# Adds Caddy, for HTTPS, to docker-compose.yml. See docs/hosting-in-public.md.

x-behind-caddy: &behind-caddy
  environment:
    SUMMANDUM_URL: https://${SUMMANDUM_DOMAIN:?Set SUMMANDUM_DOMAIN to a name such as sums.example}
    # Caddy alone. Whoever reaches the published port comes from the network's gateway.
    TRUSTED_PROXIES: &caddy-address 172.29.83.2

services:
  migrate: *behind-caddy
  web: *behind-caddy
  worker: *behind-caddy
  beat: *behind-caddy

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      SUMMANDUM_DOMAIN: ${SUMMANDUM_DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks:
      default:
        ipv4_address: *caddy-address
    depends_on:
      - web

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.83.0/24
          # The other containers are numbered from here, so none can take Caddy's address.
          ip_range: 172.29.83.128/25

volumes:
  caddy:
