# HTTPS, with your certificate chain in https/site.pem and its key in https/site.key. Plain HTTP only redirects.
services:
  nginx:
    ports: !override ["0.0.0.0:443:8443", "0.0.0.0:80:8082"]
    volumes: ["./https:/etc/nginx/https.d:ro"]
