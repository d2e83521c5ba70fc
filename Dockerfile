# See docs/hosting.md. The config file and the database live in the volume at /data.
FROM python:3.13-slim AS build

COPY . /source
RUN PIP_NO_CACHE_DIR=1 python /source/start.py install --into /opt/dobbeltafel

FROM python:3.13-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends espeak-ng \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 dobbeltafel \
    && install --directory --owner dobbeltafel --mode 700 /data

COPY --from=build /opt/dobbeltafel /opt/dobbeltafel
ENV PATH=/opt/dobbeltafel/bin:$PATH

USER dobbeltafel
WORKDIR /data
VOLUME /data
ENTRYPOINT ["dobbeltafel"]
CMD ["run"]
