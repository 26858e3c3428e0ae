# It needs BuildKit, which is the default from Docker 23, with the buildx plugin.
# From the repository's root: docker buildx build -f deploy/Dockerfile -t volley .
FROM --platform=$BUILDPLATFORM golang:1.26-bookworm AS go

# The page and its WebAssembly are the same on every processor, so nothing is emulated.
FROM --platform=$BUILDPLATFORM node:22-bookworm AS build
COPY --from=go /usr/local/go /usr/local/go
ENV PATH=/usr/local/go/bin:$PATH
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN make page
ARG TARGETARCH
ARG VERSION=0.0.0
RUN GOARCH=$TARGETARCH make binary VERSION=$VERSION && mkdir /state

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/bin/volley /volley
COPY --from=build --chown=65532:65532 /state /state
USER 65532:65532
ENV VOLLEY_STATE_DIR=/state
VOLUME /state
EXPOSE 80 443 8080 3478 5349 3478/udp 7777/udp
ENTRYPOINT ["/volley"]
