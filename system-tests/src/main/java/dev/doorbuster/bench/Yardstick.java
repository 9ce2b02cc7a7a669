package dev.doorbuster.bench;

/** What a scenario takes turns with, and its figures are compared to. */
enum Yardstick {
    /** The same scenario on the peer. */
    PEER("the peer's"),
    /** The same scenario on the release. */
    RELEASE("the release's"),
    /** Doorbuster's own wallet payments. */
    PAYMENTS("our payments'");

    private final String possessive;

    Yardstick(String possessive) {
        this.possessive = possessive;
    }

    String possessive() {
        return possessive;
    }
}
