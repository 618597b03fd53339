# DOMAIN=cribbage.example.org docker compose up -d
# See docs/docker.md.

# The volumes are named after this, so they are found again if the folder is renamed.
name: cribbage

x-service: &service
  restart: unless-stopped
  stop_grace_period: 30s
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

# Each player holds one socket in the game, and two in Caddy.
x-open-files: &open-files
  nofile: { soft: 65536, hard: 65536 }

services:
  game:
    <<: *service
    build: .
    environment:
      CRIBBAGE_PUBLIC_URL: https://${DOMAIN:?set it to the name that players will use, as in DOMAIN=cribbage.example.org}
      CRIBBAGE_DATABASE: postgresql://cribbage@/cribbage?host=/run/postgresql
      CRIBBAGE_WORKERS: ${CRIBBAGE_WORKERS:-2}
      # Only Caddy shares the game's network, and it replaces any X-Forwarded-For it is sent.
      # So publish no port here.
      CRIBBAGE_TRUSTED_PROXIES: "*"
    env_file:
      - { path: .env, required: false }
    networks: [inside]
    volumes:
      - kernels:/var/cache/cribbage
      - socket:/run/postgresql
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    ulimits: *open-files
    depends_on:
      database: { condition: service_healthy }

  database:
    <<: *service
    image: postgres:17-trixie
    # It is reached only through the socket's volume, so there is no password to keep.
    network_mode: none
    environment:
      POSTGRES_USER: cribbage
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    shm_size: 256m
    healthcheck:
      # By TCP, as the socket also answers while the image is still making the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cribbage]
      interval: 5s
      start_period: 60s

  caddy:
    <<: *service
    image: caddy:2.11
    environment:
      DOMAIN: ${DOMAIN:?set it to the name that players will use, as in DOMAIN=cribbage.example.org}
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [outside, inside]
    volumes:
      - ./deploy:/etc/caddy:ro,z
      - certificates:/data
    ulimits: *open-files
    depends_on: [game]

networks:
  inside:
    internal: true
  outside:
    # Without it Docker relays IPv6 players, who then all have one address.
    enable_ipv6: ${IPV6:-false}

volumes:
  certificates:
  database:
  kernels:
  socket:
