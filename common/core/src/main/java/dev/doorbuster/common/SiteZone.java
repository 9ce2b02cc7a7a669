package dev.doorbuster.common;

import java.time.ZoneId;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** @param zone the time zone in which the site's days begin, the same for all five programs */
@ConfigurationProperties("doorbuster")
public record SiteZone(ZoneId zone) {}
