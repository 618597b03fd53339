FROM python:3.13-slim-trixie AS base


FROM base AS build
WORKDIR /source
COPY . .
# pip does not read the tested versions from uv's table.
RUN python -c "import tomllib; \
print(*tomllib.load(open('pyproject.toml', 'rb'))['tool']['uv']['constraint-dependencies'], sep='\n')" \
    > tested.txt \
    && python -m venv /opt/cribbage \
    && /opt/cribbage/bin/pip install --no-cache-dir --constraint tested.txt ".[postgresql]"


FROM base
# Debian drops a package's old versions, so a pinned one would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends tini \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --no-log-init --home-dir /var/lib/cribbage cribbage \
    && install -d -o 10001 -g 10001 /var/lib/cribbage /var/cache/cribbage
COPY --from=build /opt/cribbage /opt/cribbage

# Kernels suit one processor, so they are compiled into CRIBBAGE_CACHE at the first start.
ENV PATH=/opt/cribbage/bin:$PATH \
    CRIBBAGE_HOST=0.0.0.0 \
    CRIBBAGE_PORT=8121 \
    CRIBBAGE_DATABASE=sqlite:////var/lib/cribbage/cribbage.db \
    CRIBBAGE_CACHE=/var/cache/cribbage
USER 10001:10001
EXPOSE 8121
# Not urllib, which would follow a proxy variable that Docker passes in.
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["python", "-c", "\
import http.client, os, sys; \
server = http.client.HTTPConnection('127.0.0.1', int(os.environ['CRIBBAGE_PORT'])); \
server.request('GET', '/healthz'); \
sys.exit(server.getresponse().status != 200)"]
# tini passes SIGTERM on, and reaps the children of a process that died.
ENTRYPOINT ["tini", "--", "cribbage"]
CMD ["serve", "--no-browser"]
