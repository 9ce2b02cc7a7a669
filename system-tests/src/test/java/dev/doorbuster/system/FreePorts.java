package dev.doorbuster.system;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Ports for the tests' own servers: above the stacks', and below those that Linux gives to outgoing connections. */
public final class FreePorts {
    private static final AtomicInteger LAST =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(32_550, 32_700));

    private FreePorts() {}

    public static int next() {
        while (true) {
            try (var socket = new ServerSocket(LAST.incrementAndGet(), 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (IOException _) {
                // Taken: try the next.
            }
        }
    }
}
