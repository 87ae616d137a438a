FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 \
    PIP_NO_CACHE_DIR=1 \
    SUMMANDUM_DATA_DIR=/data \
    NUMBA_CACHE_DIR=/data/numba

COPY requirements.lock /source/
RUN pip install --no-deps --requirement /source/requirements.lock
COPY . /source
RUN pip install --no-deps /source \
    && rm -r /source \
    && useradd --create-home --uid 1000 summandum \
    && install --directory --owner summandum --mode 700 /data

USER summandum
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["summandum", "serve", "--host", "0.0.0.0"]
