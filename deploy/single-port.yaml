# For a platform or a tunnel that passes one HTTP port and nothing else. Players use the
# WebSocket. Elsewhere than Compose, give the image the same variables.
#
# VOLLEY_PUBLIC_URL=https://play.example.org docker compose -f deploy/single-port.yaml up -d
name: volley

services:
  volley:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      PORT: 8080
      VOLLEY_SINGLE_PORT: "true"
      VOLLEY_PUBLIC_URL: ${VOLLEY_PUBLIC_URL:?set it to the address that players open}
      # Where the proxy's connections come from: here, Docker's usual bridges.
      VOLLEY_TRUSTED_PROXIES: 172.16.0.0/12
      VOLLEY_CREATE_PASSWORD: ${VOLLEY_CREATE_PASSWORD:-}
    ports:
      - "127.0.0.1:8080:8080"
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
