# VOLLEY_DOMAIN=play.example.org VOLLEY_PUBLIC_IP=203.0.113.7 docker compose -f deploy/compose.yaml up -d
name: volley

services:
  volley:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      VOLLEY_DOMAIN: ${VOLLEY_DOMAIN:?set it to the name that points at this machine}
      # A container does not see the address that players use.
      VOLLEY_PUBLIC_IP: ${VOLLEY_PUBLIC_IP:?set it to this machine's public address}
      VOLLEY_CREATE_PASSWORD: ${VOLLEY_CREATE_PASSWORD:-}
    # Volley advertises the ports that it listens on, so each is the same on both sides.
    # The relay's range stays inside the container.
    ports:
      - "80:80"
      - "443:443"
      - "7777:7777/udp"
      - "3478:3478/udp"
      - "3478:3478"
      - "5349:5349"
    volumes:
      - state:/state
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 80

volumes:
  state:
