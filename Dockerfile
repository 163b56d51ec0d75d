FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/opt/dragoman UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
# Dependencies first, so that a change to the code does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY README.md LICENSE ./
COPY app app
COPY migrations migrations
RUN uv sync --locked --no-dev --no-editable

FROM python:3.12-slim
RUN useradd --uid 10001 --create-home dragoman && install -d -o dragoman /data
COPY --from=build /opt/dragoman /opt/dragoman
USER 10001
WORKDIR /data
ENV PATH=/opt/dragoman/bin:$PATH DRAGOMAN_DATABASE_URL=sqlite:////data/dragoman.db
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health', timeout=4)"]
ENTRYPOINT ["dragoman"]
CMD ["serve", "--host", "0.0.0.0"]
