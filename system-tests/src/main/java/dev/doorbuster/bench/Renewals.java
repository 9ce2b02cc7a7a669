package dev.doorbuster.bench;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Devices trade their renewal tokens for sessions, as all do at once when Redis has lost its data. */
record Renewals() implements OwnScenario {
    /** Each of the first buyers has one device, whose id is as scattered as a real one. */
    private static final String DEVICES = """
            (SELECT id AS owner, device, CONCAT('renew-', SHA2(CONCAT(:seed, id), 256), '.', device) AS token
             FROM (SELECT id, CAST(CONV(LEFT(SHA2(id, 256), 13), 16, 10) AS UNSIGNED) + 1 AS device
                   FROM doorbuster_user.account WHERE phone LIKE '+86199%' ORDER BY phone LIMIT :count) buyer) issued""";

    @Override
    public String name() {
        return "login";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(2, Yardstick.PAYMENTS));
    }

    @Override
    public Run runOn(Doorbuster system, Wrk wrk) throws Exception {
        var mysql = system.mysql();
        var issue = Map.of(
                "seed", UUID.randomUUID().toString(), "count", system.supply().enoughFor(this, wrk));
        mysql.sql("""
                        REPLACE INTO doorbuster_user.device (id, user_id, demo, token_hash, created_at, used_at)
                        SELECT device, owner, TRUE, SHA2(token, 256), UTC_TIMESTAMP(3), UTC_TIMESTAMP(3) FROM\s""" + DEVICES).params(issue).update();
        var renewals = mysql.sql("SELECT token FROM " + DEVICES)
                .params(issue)
                .query((row, _) ->
                        Request.post("/api/session-renewals", "{\"renewalToken\": \"" + row.getString(1) + "\"}"))
                .list();

        var run = wrk.send(system, renewals, new Expected(201, "\"renewalToken\":\""));

        long replaced = mysql.sql("SELECT COUNT(*) FROM " + DEVICES
                        + " JOIN doorbuster_user.device stored_device ON stored_device.id = device"
                        + " WHERE previous_hash = SHA2(token, 256)")
                .params(issue)
                .query(Long.class)
                .single();
        if (replaced != run.requests()) {
            throw new BenchFailure("%d renewals replaced %d tokens in MySQL".formatted(run.requests(), replaced));
        }
        return run;
    }
}
