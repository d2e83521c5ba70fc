# See docs/hosting.md. The config file and the database live in the volume at /data.
FROM python:3.13-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends espeak-ng \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 dobbeltafel \
    && install --directory --owner dobbeltafel --mode 700 /data

RUN --mount=type=bind,target=/source pip install --no-cache-dir /source

USER dobbeltafel
WORKDIR /data
VOLUME /data
ENTRYPOINT ["dobbeltafel"]
CMD ["run"]
