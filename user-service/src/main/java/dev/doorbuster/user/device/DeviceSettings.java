package dev.doorbuster.user.device;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param lifetime how long a device stays logged in, from its login or last renewal
 * @param perUser the most devices of a user. One login more ends the one that was used least lately
 * @param sweepEvery how often expired devices and old endings are deleted
 * @param catchUpEvery how soon Redis hears of an ending that it has missed
 * @param batch the rows that a round of background work takes
 */
@ConfigurationProperties("doorbuster.devices")
record DeviceSettings(
        @DefaultValue("30d") Duration lifetime,
        @DefaultValue("50") int perUser,
        @DefaultValue("1m") Duration sweepEvery,
        @DefaultValue("500ms") Duration catchUpEvery,
        @DefaultValue("500") int batch) {}
