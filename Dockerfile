# The server, with compiled rules. docs/hosting.md says how to run it.
FROM python:3.13-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
WORKDIR /source
COPY . .
RUN python -m venv /opt/zathura
RUN /opt/zathura/bin/pip install --no-cache-dir -c constraints.txt ".[metrics,postgresql,uvloop]"
# A failed compile would otherwise go unnoticed, since the rules also run without.
RUN /opt/zathura/bin/zathura-game --version | grep "rules: compiled"

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data zathura && install -d -m 700 -o zathura -g zathura /data
COPY --from=build /opt/zathura /opt/zathura
ENV PATH=/opt/zathura/bin:$PATH \
    ZATHURA_HOST=0.0.0.0 \
    ZATHURA_PORT=8926 \
    ZATHURA_DB=/data/games.sqlite3
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8926
# With http.client, because urllib would go through any proxy that is set.
HEALTHCHECK --timeout=15s --start-period=60s CMD ["python", "-c", \
    "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['ZATHURA_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["zathura-game", "serve"]
