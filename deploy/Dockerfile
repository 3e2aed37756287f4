# From the top of the source tree:
#   docker build -f deploy/Dockerfile -t dungeond .
#   docker run --read-only --cap-drop=ALL -p 8080:8080 dungeond
ARG BASE_IMAGE=debian:bookworm-slim

FROM ${BASE_IMAGE} AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends autoconf automake gcc libc6-dev libtool make pkg-config \
        libdeflate-dev libexpat1-dev libjansson-dev libmicrohttpd-dev libsodium-dev zlib1g-dev
WORKDIR /source
COPY . .
RUN autoreconf --force --install \
    && mkdir /build && cd /build \
    && /source/configure --quiet CFLAGS=-O3 \
    && make -j"$(nproc)" dungeond \
    && strip dungeond

FROM ${BASE_IMAGE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends libdeflate0 libjansson4 libmicrohttpd12 libsodium23 \
    && apt-get clean && rm -rf /var/lib/apt/lists/*
COPY --from=build /build/dungeond /usr/local/bin/dungeond
# A number, so that Kubernetes can tell that it is not root. The daemon writes no file.
USER 65532:65532
# Configure by variables rather than flags: the health check reads them too.
ENV DUNGEOND_BIND=0.0.0.0 DUNGEOND_PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s --start-period=5s CMD ["dungeond", "--health-check"]
ENTRYPOINT ["dungeond"]
