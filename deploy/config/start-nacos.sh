#!/bin/sh
# The image's own script, without its tracing, which would write the signing key and the server's identity to the log.
script=$(grep -vx 'set -x' bin/docker-startup.sh) || exit
exec bash -c "$script"
