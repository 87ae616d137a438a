# Put SECRET_KEY and POSTGRES_PASSWORD in a .env file beside this one. See docs/deploying.md.

x-site: &site
  build: .
  init: true
  restart: unless-stopped
  volumes:
    - data:/data
  environment:
    SECRET_KEY: ${SECRET_KEY:?Set SECRET_KEY to a long random text}
    DATABASE_URL: postgres://summandum@postgres:5432/summandum
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random text}
    REDIS_URL: redis://redis:6379/0
    # From .env, if they are there.
    SUMMANDUM_URL:
    SUMMANDUM_NAME:
    SUMMANDUM_CONTACT:
    SUMMANDUM_LINKS:
    SUMMANDUM_METRICS:
    SUMMANDUM_HSTS_PRELOAD:
    SUMMANDUM_THREADS:
    SUMMANDUM_POOL_SIZE:
    SUMMANDUM_LOG_LEVEL:
    ALLOWED_HOSTS:
    TRUSTED_PROXIES:
    EMAIL_URL:
    EMAIL_FROM:
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  migrate:
    <<: *site
    command: [summandum, prepare]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *site
    command: [summandum, serve, --prepared, --host, 0.0.0.0, --port, "8000"]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/health/ready/")
      interval: 15s
      start_period: 30s

  worker:
    <<: *site
    command: [celery, -A, summandum_site.celery, worker, --concurrency=2]
    healthcheck:
      test: [CMD, celery, -A, summandum_site.celery, inspect, ping, --timeout=5]
      interval: 60s
      start_period: 30s

  beat:
    <<: *site
    command: [celery, -A, summandum_site.celery, beat]
    healthcheck:
      # Beat writes its schedule every three minutes.
      test: [CMD-SHELL, "find /data -maxdepth 1 -name 'beat-schedule*' -mmin -10 | grep -q ."]
      interval: 60s
      start_period: 30s

  postgres:
    image: postgres:15
    # By default it plans for spinning disks, and reads every chart to find one player's.
    command: [postgres, -c, random_page_cost=1.1]
    # Docker's 64 MB is too little for a parallel vacuum or query.
    shm_size: 512mb
    restart: unless-stopped
    environment:
      POSTGRES_USER: summandum
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random text}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=summandum]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
  redis:
