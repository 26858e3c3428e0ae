# VOLLEY_DOMAIN=play.example.org docker compose -f deploy/compose.yaml up -d
name: volley

services:
  volley:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      VOLLEY_DOMAIN: ${VOLLEY_DOMAIN:?set it to the name that points at this machine}
      # Needed only if the name points elsewhere, such as at a CDN.
      VOLLEY_PUBLIC_IP: ${VOLLEY_PUBLIC_IP:-}
      VOLLEY_CREATE_PASSWORD: ${VOLLEY_CREATE_PASSWORD:-}
    # Volley advertises the ports that it listens on, so each is the same on both sides.
    # The relay's range stays inside the container.
    ports:
      - "80:80"
      - "443:443"
      - "7777:7777/udp"
      - "3478:3478/udp"
      - "3478:3478"
    volumes:
      - state:/state
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 80

# On a network without IPv6, Docker proxies IPv6 players, who then all have its address.
# With it, Docker 27 and later pass their packets on as they are.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd76:6f6c:6c65::/64

volumes:
  state:
