package dev.doorbuster.common.caller;

/** The headers with which the gateway passes a request on. It drops all that a client sent under their prefix. */
public final class Handover {
    public static final String PREFIX = "X-Doorbuster-";

    /** Proves that a request comes from the gateway or another service. */
    public static final String SECRET = PREFIX + "Secret";

    /** Every internal call names the {@link #PROTOCOL_VERSION} that it speaks. Version 0.1.0 names none. */
    public static final String PROTOCOL = PREFIX + "Protocol";

    /** Raise it when an older caller would misread an internal answer. */
    public static final String PROTOCOL_VERSION = "2";

    /** The {@link Caller}, if logged in. */
    public static final String CALLER = PREFIX + "Caller";

    /** Stands for the caller while sessions cannot be read, so that calls which need none still work. */
    public static final String UNKNOWN_CALLER = "unknown";

    /** The client's network address. Every forwarded request has it, and no internal call does. */
    public static final String ADDRESS = PREFIX + "Address";

    /** The client's whole IP address, where {@link #ADDRESS} has only the network of an IPv6 one. */
    public static final String IP = PREFIX + "Ip";

    private Handover() {}
}
