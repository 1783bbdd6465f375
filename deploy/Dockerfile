# From the top of the repository: docker build -f deploy/Dockerfile -t sandtable .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /sandtable ./cmd/sandtable && mkdir /data

# This image has the root certificates that HTTPS and push need, and little else.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /sandtable /usr/local/bin/sandtable
COPY --from=build --chown=nonroot:nonroot /data /data
ENV SANDTABLE_DB=/data/sandtable.db SANDTABLE_ALL_INTERFACES=true
VOLUME /data
# 443 is for --domain.
EXPOSE 8080 443
ENTRYPOINT ["/usr/local/bin/sandtable"]
CMD ["serve"]
