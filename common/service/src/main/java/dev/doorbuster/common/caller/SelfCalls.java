package dev.doorbuster.common.caller;

import dev.doorbuster.common.Platform;
import java.net.InetSocketAddress;
import org.springframework.context.annotation.Lazy;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;

/** Lets a warm-up call its own replica as the gateway would. */
@Component
@Lazy
public class SelfCalls {
    private final RestClient http;

    SelfCalls(Platform platform) {
        http = RestClient.builder()
                .defaultHeader(Handover.SECRET, platform.secret())
                .defaultHeader(Handover.PROTOCOL, Handover.PROTOCOL_VERSION)
                .build();
    }

    public void post(InetSocketAddress self, String path, Object body) {
        http.post()
                .uri(url -> url.scheme("http")
                        .host(self.getHostString())
                        .port(self.getPort())
                        .path(path)
                        .build())
                .contentType(MediaType.APPLICATION_JSON)
                .body(body)
                .retrieve()
                .toBodilessEntity();
    }
}
