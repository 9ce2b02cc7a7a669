# syntax=docker/dockerfile:1
# Any of the five programs. The context is an unpacked release archive.
ARG MIRROR=docker.io
FROM ${MIRROR}/library/eclipse-temurin:25-jre
ARG SERVICE
WORKDIR /app

# The libraries change least, so most upgrades push and pull only the small layers after them.
COPY --exclude=common-*.jar ${SERVICE}/target/lib/*.jar lib/
COPY ${SERVICE}/target/lib/common-*.jar lib/
COPY deploy/image/jvm.options jvm.options
COPY ${SERVICE}/target/${SERVICE}.jar service.jar

USER 10001:10001
EXPOSE 8080 8081
ENTRYPOINT ["java", "@jvm.options", "-jar", "service.jar"]
