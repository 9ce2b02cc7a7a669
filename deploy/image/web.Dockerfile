# nginx with the web app. The context is an unpacked release archive.
ARG MIRROR=docker.io
FROM ${MIRROR}/nginxinc/nginx-unprivileged:1.30-alpine
COPY deploy/image/nginx.conf /etc/nginx/nginx.conf
COPY web/dist /usr/share/nginx/html
