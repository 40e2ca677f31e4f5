# Added to compose.yaml, this keeps the games in PostgreSQL.
services:
  zathura:
    environment:
      ZATHURA_DB: postgresql://zathura@postgresql/zathura
      # Outside the URL, it may have any letters in it.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in deploy/.env}
    depends_on:
      postgresql:
        condition: service_healthy

  postgresql:
    image: postgres:17
    environment:
      POSTGRES_USER: zathura
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgresql:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays shut while the image first sets the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=zathura]
      interval: 5s
      retries: 24
    restart: unless-stopped
    logging:
      driver: local

volumes:
  postgresql:
