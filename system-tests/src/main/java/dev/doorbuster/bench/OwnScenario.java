package dev.doorbuster.bench;

/** A load that the peer has no call for. */
interface OwnScenario extends Scenario {
    Run runOn(Doorbuster system, Wrk wrk) throws Exception;

    @Override
    default Run run(Contender system, Wrk wrk) throws Exception {
        var doorbuster = (Doorbuster) system;
        var run = runOn(doorbuster, wrk);
        doorbuster.supply().note(this, run);
        return run;
    }
}
