package dev.doorbuster.system.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntSupplier;

/** A TCP proxy in front of one loopback port, which can lose replies, hold them back, or go dead. */
final class Wire implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private record Trap(String text, CompletableFuture<Boolean> sprung) {}

    private final ServerSocket listener;
    private final IntSupplier target;
    private final AtomicInteger replies = new AtomicInteger();
    private final AtomicReference<Trap> trap = new AtomicReference<>();
    private volatile int loseEvery;
    private volatile Duration delay = Duration.ZERO;
    private volatile CompletableFuture<Boolean> whole = CompletableFuture.completedFuture(true);

    Wire(int target) {
        this(() -> target);
    }

    /** Each connection leads to the port of its moment. */
    Wire(IntSupplier target) {
        this.target = target;
        try {
            listener = new ServerSocket(0, 1024, LOOPBACK);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Thread.startVirtualThread(this::accept);
    }

    int port() {
        return listener.getLocalPort();
    }

    /** The server does the work, and the connection breaks in place of every nth reply. */
    void loseEvery(int nth) {
        loseEvery = nth;
    }

    /** The same for the next request that holds this text. The result completes when its reply is lost. */
    CompletableFuture<Boolean> loseTheReplyTo(String text) {
        var next = new Trap(text, new CompletableFuture<>());
        trap.set(next);
        return next.sprung();
    }

    void delayReplies(Duration by) {
        delay = by;
    }

    /** Nothing passes and nothing is refused. What was sent meanwhile arrives after the repair, as over a real network. */
    void cut() {
        whole = new CompletableFuture<>();
    }

    void repair() {
        loseEvery = 0;
        delay = Duration.ZERO;
        trap.set(null);
        whole.complete(true);
    }

    @Override
    public void close() throws IOException {
        repair();
        listener.close();
    }

    private void accept() {
        try {
            while (true) {
                var client = listener.accept();
                Thread.startVirtualThread(() -> new Link().join(client));
            }
        } catch (IOException _) {
            // The wire was closed.
        }
    }

    /** One connection. */
    private final class Link {
        private volatile Trap doomed;

        void join(Socket client) {
            try (client;
                    var server = new Socket(LOOPBACK, target.getAsInt())) {
                Thread.startVirtualThread(() -> copy(client, server, true));
                copy(server, client, false);
            } catch (IOException _) {
                // The target is down, which the client learns from the closed socket.
            }
        }

        private void copy(Socket from, Socket to, boolean requests) {
            var bytes = new byte[16_384];
            try (from;
                    to) {
                to.setTcpNoDelay(true);
                for (int length; (length = from.getInputStream().read(bytes)) >= 0; ) {
                    whole.join();
                    if (requests) {
                        watch(bytes, length);
                    } else if (!letsReplyPass()) {
                        return;
                    }
                    to.getOutputStream().write(bytes, 0, length);
                }
            } catch (IOException | InterruptedException _) {
                // One side has gone, and the other is closed with it.
            }
        }

        private void watch(byte[] bytes, int length) {
            var set = trap.get();
            if (set != null
                    && new String(bytes, 0, length, ISO_8859_1).contains(set.text())
                    && trap.compareAndSet(set, null)) {
                doomed = set;
            }
        }

        private boolean letsReplyPass() throws InterruptedException {
            if (doomed != null) {
                doomed.sprung().complete(true);
                return false;
            }
            if (delay.isPositive()) Thread.sleep(delay);
            int nth = loseEvery;
            return nth == 0 || replies.incrementAndGet() % nth != 0;
        }
    }
}
