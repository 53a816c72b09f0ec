# From the checkout's root: docker build --file deploy/Dockerfile --tag jeopardy .

FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/jeopardy
RUN /opt/jeopardy/bin/pip install --no-cache-dir --constraint constraints.txt ".[coach,postgres,telegram]"

FROM python:3.11-slim
# A new named volume takes its owner from this folder.
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data jeopardy \
    && install --directory --owner jeopardy --group jeopardy --mode 700 /data
COPY --from=build /opt/jeopardy /opt/jeopardy
ENV PATH=/opt/jeopardy/bin:$PATH
ENV JEOPARDY_DATA=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
# The link would stay in the container's log. `jeopardy host_link` prints it on request.
CMD ["jeopardy", "serve", "--no-browser", "--no-host-link", "--host", "0.0.0.0"]
