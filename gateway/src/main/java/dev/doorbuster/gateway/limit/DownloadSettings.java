package dev.doorbuster.gateway.limit;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param stall how long an answer that has begun may stand still, for its service or for its client */
@ConfigurationProperties("doorbuster.downloads")
public record DownloadSettings(@DefaultValue("1m") Duration stall) {}
