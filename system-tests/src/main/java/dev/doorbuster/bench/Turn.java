package dev.doorbuster.bench;

/** One load on one system. */
record Turn(Scenario scenario, Contender system) {
    Run take(Wrk wrk) throws Exception {
        return scenario.run(system, wrk);
    }

    Turn warmUp() {
        return new Turn(scenario.warmUp(), system);
    }
}
