# See docs/hosting.md. The config file and the database live in the volume at /data.
FROM python:3.13-slim AS build

COPY . /source
RUN PIP_NO_CACHE_DIR=1 python /source/start.py install --into /opt/dobbeltafel

# Discord's SDK, for the Activity.
FROM node:22-slim AS sdk

WORKDIR /sdk
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts

FROM python:3.13-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends espeak-ng \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 dobbeltafel \
    && install --directory --owner dobbeltafel --mode 700 /data

COPY --from=build /opt/dobbeltafel /opt/dobbeltafel
COPY --from=sdk /sdk/node_modules /opt/dobbeltafel/node_modules
ENV PATH=/opt/dobbeltafel/bin:$PATH

USER dobbeltafel
WORKDIR /data
VOLUME /data
ENTRYPOINT ["dobbeltafel"]
CMD ["run"]
