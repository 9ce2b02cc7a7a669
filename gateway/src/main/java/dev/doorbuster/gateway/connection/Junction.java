package dev.doorbuster.gateway.connection;

import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.shortcut.Request;
import dev.doorbuster.gateway.shortcut.Shortcut;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Hands each request of one connection to a shortcut or on to Reactor. The next one waits until the answer has left, so
 * the answers to pipelined requests keep their order whoever gives them, and none pile up for a client that reads none.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write or a close fails only on a connection that is gone.
final class Junction extends ChannelDuplexHandler {
    /** A close while the client still sends would reset the connection, and the refusal might never be read. */
    private static final int SECONDS_TO_READ_A_REFUSAL = 5;

    private final List<Shortcut> shortcuts;
    private final Responses responses;
    private final Allowance.Share share;
    private final Queue<Arrival> waiting = new ArrayDeque<>(2);

    private boolean answering;
    private Arrival.@Nullable Whole current;
    private HttpVersion version = HttpVersion.HTTP_1_1;
    private boolean keepAlive;
    private boolean closing;

    /** Completes once a shortcut's answer is sent. Null if the latest request went to Reactor. */
    private @Nullable ChannelPromise sent;

    Junction(List<Shortcut> shortcuts, Responses responses, Allowance.Share share) {
        this.shortcuts = shortcuts;
        this.responses = responses;
        this.share = share;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        context.channel().closeFuture().addListener(_ -> {
            release();
            for (var arrival : waiting) {
                if (arrival instanceof Arrival.Whole whole) {
                    whole.giveRoomBack();
                }
            }
            waiting.clear();
        });
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object arrival) {
        waiting.add((Arrival) arrival);
        handOver(context);
    }

    /** Only Reactor's answers come by here. */
    @Override
    public void write(ChannelHandlerContext context, Object part, ChannelPromise promise) {
        if (part instanceof HttpResponse head) {
            keepAlive &= HttpUtil.isKeepAlive(head);
            if (version.equals(HttpVersion.HTTP_1_0) && HttpUtil.isTransferEncodingChunked(head)) {
                // HTTP/1.0 has no chunks: the body ends where the connection does.
                head.headers().remove(HttpHeaderNames.TRANSFER_ENCODING);
                keepAlive = false;
            }
            fitToRequest(head);
        }
        context.write(
                part, part instanceof LastHttpContent ? promise.unvoid().addListener(_ -> answered(context)) : promise);
    }

    /** A stopping server takes a connection for idle if Reactor has no request on it. */
    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
        closing = true;
        if (sent == null) {
            context.close(promise);
        } else {
            sent.addListener(_ -> context.close(promise));
        }
    }

    private void handOver(ChannelHandlerContext context) {
        while (!answering && !waiting.isEmpty()) {
            switch (waiting.remove()) {
                case Arrival.AsksToContinue() ->
                    context.writeAndFlush(
                            new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
                case Arrival.Refused(var problem) -> refuse(context, problem);
                case Arrival.Whole whole -> answer(context, whole);
            }
        }
    }

    private void answer(ChannelHandlerContext context, Arrival.Whole whole) {
        var request = whole.request();
        answering = true;
        current = whole;
        version = request.head().protocolVersion();
        keepAlive = HttpUtil.isKeepAlive(request.head());
        for (var shortcut : shortcuts) {
            var answer = shortcut.take(request);
            if (answer.isPresent()) {
                var promise = context.newPromise().addListener(_ -> answered(context));
                sent = promise;
                answer.get().whenComplete((response, failure) -> {
                    if (failure == null) {
                        send(context, response, promise);
                    } else {
                        context.executor().execute(() -> routeAfterAll(context, request, promise));
                    }
                });
                return;
            }
        }
        route(context, request);
    }

    private void routeAfterAll(ChannelHandlerContext context, Request request, ChannelPromise promise) {
        if (!context.channel().isActive()) {
            promise.trySuccess();
        } else if (closing) {
            send(context, responses.refusal(Problem.unavailable("The gateway is stopping. Send it again.")), promise);
        } else {
            route(context, request);
        }
    }

    private void route(ChannelHandlerContext context, Request request) {
        sent = null;
        // Reactor would drop a connection's last request if that came while it was tidying up after the one before.
        HttpUtil.setKeepAlive(request.head().setProtocolVersion(HttpVersion.HTTP_1_1), true);
        context.fireChannelRead(request.head());
        context.fireChannelRead(
                request.body().length == 0
                        ? LastHttpContent.EMPTY_LAST_CONTENT
                        : new DefaultLastHttpContent(Unpooled.wrappedBuffer(request.body())));
    }

    /** On any thread: the fields that it reads stay as they are until the answer has left. */
    private void send(ChannelHandlerContext context, FullHttpResponse response, ChannelPromise promise) {
        fitToRequest(response);
        context.writeAndFlush(response, promise);
    }

    private void fitToRequest(HttpResponse head) {
        HttpUtil.setKeepAlive(head.setProtocolVersion(version), keepAlive);
    }

    private void refuse(ChannelHandlerContext context, Problem problem) {
        answering = true;
        var response = responses.refusal(problem);
        HttpUtil.setKeepAlive(response, false);
        context.writeAndFlush(response).addListener(_ -> {
            ((DuplexChannel) context.channel()).shutdownOutput();
            var lastCall =
                    context.executor().schedule(() -> context.close(), SECONDS_TO_READ_A_REFUSAL, TimeUnit.SECONDS);
            context.channel().closeFuture().addListener(_ -> lastCall.cancel(false));
        });
    }

    private void release() {
        if (current != null) {
            share.add(-current.bytes());
            current.giveRoomBack();
            current = null;
        }
    }

    private void answered(ChannelHandlerContext context) {
        release();
        if (!keepAlive) {
            context.close();
            return;
        }
        answering = false;
        if (!waiting.isEmpty()) {
            context.executor().execute(() -> handOver(context));
        }
    }
}
