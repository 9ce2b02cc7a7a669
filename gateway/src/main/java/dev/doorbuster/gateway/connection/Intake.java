package dev.doorbuster.gateway.connection;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.gateway.limit.ClientAddress;
import dev.doorbuster.gateway.limit.LimitSettings;
import dev.doorbuster.gateway.shortcut.Request;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * Reads each request whole, into one array, before anything else sees it. So no service waits on a slow client, a retry
 * can resend the body, and a client that stops or hangs up halfway concerns nobody behind.
 */
@SuppressWarnings({"FutureReturnValueIgnored", "ReferenceEquality"}) // A close fails only on a connection that is gone.
final class Intake extends ChannelInboundHandlerAdapter {
    /** What a parsed header takes beside its text. */
    static final int HEADER_BYTES = 128;

    private static final byte[] NO_BODY = {};
    private static final long BETWEEN_REQUESTS = Long.MAX_VALUE;

    private final Allowance.Share share;
    private final LimitSettings limits;
    private final Uploads uploads;
    private final Clock clock;

    private @Nullable HttpRequest head;
    private String address = "";
    private byte[] body = NO_BODY;
    private int bodyLength;
    private long heldBytes;
    private long mostBodyBytes;

    /** An upload's, once its sender is known. Until then {@code admitting} is true. */
    private Uploads.@Nullable Room room;

    private boolean admitting;

    private long dueMillis = BETWEEN_REQUESTS;
    private long parts;
    private boolean heardAnything;
    private boolean ended;

    Intake(Allowance.Share share, LimitSettings limits, Uploads uploads, Clock clock) {
        this.share = share;
        this.limits = limits;
        this.uploads = uploads;
        this.clock = clock;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        startTiming();
        context.channel().closeFuture().addListener(_ -> end());
    }

    /** Takes note of bytes that are on their way to the codec. False if no more requests are read. */
    boolean hears() {
        heardAnything = true;
        startTiming();
        return !ended;
    }

    /** An upload's body stays in the socket while its sender is checked. */
    boolean wantsMore() {
        return !admitting;
    }

    /** How many heads and pieces of bodies the codec has handed on. */
    long parts() {
        return parts;
    }

    void checkTime(ChannelHandlerContext context) {
        if (ended || clock.millis() < dueMillis) {
            return;
        }
        if (heardAnything) {
            var detail =
                    "A request must arrive whole within " + limits.requestTime().toSeconds() + " seconds.";
            refuse(context, new Problem(HttpStatus.REQUEST_TIMEOUT, "REQUEST_TIMEOUT", detail));
        } else {
            context.close(); // A browser that connected ahead would take a 408 for the answer to its first request.
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        try {
            if (!ended && message instanceof HttpObject part) {
                read(context, part);
            }
        } catch (Problem problem) {
            refuse(context, problem);
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    /** A reset, or more pipelined requests than the codec takes, is no fault of ours. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        if (failure instanceof IOException || failure instanceof DecoderException) {
            context.close();
        } else {
            context.fireExceptionCaught(failure);
        }
    }

    private void read(ChannelHandlerContext context, HttpObject part) {
        parts++;
        if (part.decoderResult().isFailure()) {
            throw unreadable(part.decoderResult().cause());
        }
        if (part instanceof HttpRequest request) {
            begin(context, request);
        }
        if (part instanceof HttpContent piece) {
            append(piece.content());
        }
        if (part instanceof LastHttpContent) {
            finish(context);
        }
    }

    private void begin(ChannelHandlerContext context, HttpRequest request) {
        var version = request.protocolVersion();
        if (!version.equals(HttpVersion.HTTP_1_1) && !version.equals(HttpVersion.HTTP_1_0)) {
            throw notHttp();
        }
        if (request.method().equals(HttpMethod.CONNECT)) { // A 200 to it would turn both connections into tunnels.
            throw new Problem(HttpStatus.METHOD_NOT_ALLOWED, "METHOD_NOT_ALLOWED", "The gateway opens no tunnels.");
        }
        long promised = HttpUtil.getContentLength(request, 0L);
        boolean chunked = HttpUtil.isTransferEncodingChunked(request);
        boolean upload = (chunked || promised > limits.body().toBytes()) && uploads.includes(request);
        mostBodyBytes = (upload ? uploads.settings().body() : limits.body()).toBytes();
        requireWithinLimit(promised);
        head = request;
        address = ClientAddress.of(
                (InetSocketAddress) context.channel().remoteAddress(), request.headers(), limits.proxies());
        share.usedBy(address);
        hold(bytesOf(request));
        startTiming();
        if (upload) {
            mostBodyBytes = chunked ? mostBodyBytes : promised;
            admit(context, request);
        }
        if (HttpUtil.is100ContinueExpected(request)) {
            context.fireChannelRead(new Arrival.AsksToContinue());
        }
    }

    private void admit(ChannelHandlerContext context, HttpRequest request) {
        admitting = true;
        // Reactor leaves it on after an earlier request, and the body would then fill the memory of all connections.
        context.channel().config().setAutoRead(false);
        uploads.admit(request, mostBodyBytes)
                .whenCompleteAsync(
                        (given, failure) -> {
                            if (head != request) { // It has ended meanwhile, one way or another.
                                if (failure == null) {
                                    given.giveBack();
                                }
                            } else if (failure != null) {
                                refuse(context, Problem.from(failure));
                            } else {
                                room = given;
                                admitting = false;
                                dueMillis = clock.millis()
                                        + uploads.settings().requestTime().toMillis();
                            }
                            context.read();
                        },
                        context.executor());
    }

    /** The array grows with what comes, and not with what the head promises. */
    private void append(ByteBuf piece) {
        int length = bodyLength + piece.readableBytes();
        requireWithinLimit(length);
        if (length > body.length) {
            int capacity = Math.clamp(2L * body.length, length, (int) mostBodyBytes);
            if (room == null) {
                hold(capacity - body.length);
            }
            body = Arrays.copyOf(body, capacity);
        }
        if (piece.isReadable()) {
            piece.readBytes(body, bodyLength, length - bodyLength);
            bodyLength = length;
        }
    }

    private void finish(ChannelHandlerContext context) {
        var request = requireNonNull(head);
        request.headers().remove(HttpHeaderNames.EXPECT).remove(HttpHeaderNames.TRANSFER_ENCODING);
        if (bodyLength > 0) {
            HttpUtil.setContentLength(request, bodyLength);
        }
        var whole = new Request(request, bodyLength == body.length ? body : Arrays.copyOf(body, bodyLength), address);
        var arrival = new Arrival.Whole(whole, heldBytes, room);
        forget();
        ended = !HttpUtil.isKeepAlive(request);
        context.fireChannelRead(arrival);
    }

    private void refuse(ChannelHandlerContext context, Problem problem) {
        end();
        context.fireChannelRead(new Arrival.Refused(problem));
    }

    private void end() {
        ended = true;
        share.add(-heldBytes);
        if (room != null) {
            room.giveBack();
        }
        forget();
    }

    private void forget() {
        head = null;
        body = NO_BODY;
        bodyLength = 0;
        heldBytes = 0;
        room = null;
        admitting = false;
        dueMillis = BETWEEN_REQUESTS;
    }

    private void hold(long bytes) {
        heldBytes += bytes;
        share.add(bytes);
    }

    private void startTiming() {
        if (dueMillis == BETWEEN_REQUESTS) {
            dueMillis = clock.millis() + limits.requestTime().toMillis();
        }
    }

    private void requireWithinLimit(long bodyBytes) {
        if (bodyBytes > mostBodyBytes) {
            throw tooLarge(HttpStatus.CONTENT_TOO_LARGE, "The body may have at most " + mostBodyBytes + " bytes.");
        }
    }

    private static long bytesOf(HttpRequest request) {
        long bytes = (long) HEADER_BYTES + request.uri().length();
        for (var headers = request.headers().iteratorCharSequence(); headers.hasNext(); ) {
            var header = headers.next();
            bytes += HEADER_BYTES + header.getKey().length() + header.getValue().length();
        }
        return bytes;
    }

    private static Problem unreadable(Throwable cause) {
        return switch (cause) {
            case TooLongHttpLineException _ -> tooLarge(HttpStatus.URI_TOO_LONG, "The URL is too long.");
            case TooLongHttpHeaderException _ ->
                tooLarge(HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The headers are too long.");
            default -> notHttp();
        };
    }

    private static Problem tooLarge(HttpStatus status, String detail) {
        return new Problem(status, "TOO_LARGE", detail);
    }

    private static Problem notHttp() {
        return Problem.invalid("request", Flaw.Code.MALFORMED, "is not well-formed HTTP/1.1");
    }
}
