package dev.doorbuster.order.webhook;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param perShop the most webhooks that a shop may have
 * @param timeout the longest that an attempt may take, from the connection to the answer's head
 * @param firstRetry the pause before the first retry, and how long a webhook rests after it has answered nothing
 * @param longestRetry the longest pause between retries
 * @param retryFor how long a delivery is retried
 * @param keep how long a delivery stays in its list
 * @param poll how soon a retry is found, or what another replica left behind
 * @param sweep how often old deliveries are deleted
 * @param lanes how many webhooks a replica sends to at once
 * @param atOnce how many requests a webhook gets at once
 * @param turn how long a webhook with a backlog keeps its lane. One that takes longer to answer counts as slow
 */
@ConfigurationProperties("doorbuster.webhooks")
record Settings(
        @DefaultValue("5") int perShop,
        @DefaultValue("10s") Duration timeout,
        @DefaultValue("5s") Duration firstRetry,
        @DefaultValue("1h") Duration longestRetry,
        @DefaultValue("24h") Duration retryFor,
        @DefaultValue("30d") Duration keep,
        @DefaultValue("2s") Duration poll,
        @DefaultValue("10m") Duration sweep,
        @DefaultValue("1024") int lanes,
        @DefaultValue("4") int atOnce,
        @DefaultValue("2s") Duration turn) {}
