FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir /source \
    && useradd --system --uid 10001 paddock \
    && install -d -o paddock -m 700 /data

USER paddock
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/paddock.db
HEALTHCHECK --start-period=60s CMD ["paddock", "status"]
ENTRYPOINT ["paddock"]
