# Two replicas behind a caching, rate-limiting nginx:
#   docker compose -p dungeond -f deploy/compose.yaml up --build
# PRESETS names a folder of presets by its full path. After an edit, for each replica:
#   docker compose -p dungeond -f deploy/compose.yaml exec dungeond-1 sh -c 'kill -HUP 1'

x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *hardened
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DUNGEOND_THREADS: "2"
    DUNGEOND_MAX_CONNECTIONS: "2048"
    # nginx passes a large reply on only as fast as its client reads.
    DUNGEOND_TIMEOUT: "120"
    DUNGEOND_PRESETS: /etc/dungeond/presets
  volumes: ["${PRESETS:-../api/examples/presets}:/etc/dungeond/presets:ro"]
  mem_limit: 1g
  # The default --drain-seconds, and two to answer what is left and exit.
  stop_grace_period: 10s

services:
  # Each is named in nginx.conf too. nginx looks them up only as it starts: reload it after recreating one.
  dungeond-1: *replica
  dungeond-2: *replica

  nginx:
    <<: *hardened
    image: nginxinc/nginx-unprivileged:1.28-alpine
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    # Two, so that a full cache leaves room for request bodies.
    tmpfs: ["/tmp:size=256m,mode=1777", "/tmp/cache:size=768m,mode=1777"]
    depends_on:
      dungeond-1: {condition: service_healthy}
      dungeond-2: {condition: service_healthy}
