# docker build --build-arg DEVICE=cpu|gpu|tpu -t anytod .    See docs/docker.md.

ARG PYTHON=3.11

FROM python:${PYTHON}-slim AS wheel
WORKDIR /source
COPY . .
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel .

FROM python:${PYTHON}-slim
ARG DEVICE=cpu
ARG CUDA=13
ARG EXTRAS=train,gcs

# `anytod data prepare` downloads a corpus with git.
# hadolint ignore=DL3008
RUN apt-get update && \
    apt-get install --yes --no-install-recommends git ca-certificates && \
    rm -rf /var/lib/apt/lists/*

# CUDA and libtpu come as wheels, so every device has the same base. pyproject.toml bounds the versions.
# hadolint ignore=DL3013
RUN --mount=type=bind,from=wheel,source=/wheel,target=/wheel \
    wheel="$(echo /wheel/anytod-*.whl)" extras="${EXTRAS}" && \
    case "${DEVICE}/${CUDA}" in \
        cpu/*) ;; \
        gpu/12 | gpu/13) set -- "jax[cuda${CUDA}]" ;; \
        tpu/*) extras="tpu${EXTRAS:+,${EXTRAS}}" ;; \
        *) echo "DEVICE is cpu, gpu or tpu, and CUDA is 12 or 13" >&2; exit 2 ;; \
    esac && \
    pip install --no-cache-dir "${wheel}${extras:+[${extras}]}" "$@"

# Downloads, prepared data and runs all go under one folder, also with `docker run --user`.
ENV HOME=/data PYTHONUNBUFFERED=1
RUN useradd --uid 1000 --home-dir /data --no-create-home anytod && \
    install --directory --owner anytod --group anytod /data
USER 1000:1000
WORKDIR /data

EXPOSE 5005
CMD ["anytod", "--help"]
