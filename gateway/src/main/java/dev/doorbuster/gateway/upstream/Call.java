package dev.doorbuster.gateway.upstream;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;

/** A request to a service, by its Nacos name. {@code uri} is a path with its query. */
@SuppressWarnings("ArrayRecordComponent") // Sent as it is, and never compared.
public record Call(String service, HttpMethod method, String uri, HttpHeaders headers, byte[] body) {}
