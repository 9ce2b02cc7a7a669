package dev.doorbuster.common.problem;

import static java.util.Objects.requireNonNullElse;

import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.RedisException;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.slf4j.Logger;
import org.slf4j.event.Level;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.web.ErrorResponse;

/** Tells an outage, which passes and is worth a retry, from a fault in the request or the code. */
public final class Failures {
    /** MySQL's lock wait timeout, shutdown in progress, killed query, statement timeout, and three for read-only. */
    private static final Set<Integer> PASSING_MYSQL_ERRORS = Set.of(1205, 1053, 1317, 3024, 1290, 1792, 1836);

    /** The replies in which Redis speaks of its own state. Any other error is the command's or the script's fault. */
    private static final Pattern PASSING_REDIS_ERRORS = Pattern.compile(
            "(LOADING|BUSY|READONLY|OOM|MISCONF|NOREPLICAS|MASTERDOWN|CLUSTERDOWN|TRYAGAIN|MOVED|ASK|NOSCRIPT|NOAUTH"
                    + "|WRONGPASS|UNBLOCKED|ERR max number of clients)\\b");

    private Failures() {}

    public static boolean isOutage(Throwable failure) {
        return causes(failure).anyMatch(cause -> switch (cause) {
            case Problem problem -> problem.status() == HttpStatus.SERVICE_UNAVAILABLE;
            case ErrorResponse response -> response.getStatusCode().value() > 501;
            case SQLTransientException _, SQLRecoverableException _ -> true;
            case SQLException sql ->
                PASSING_MYSQL_ERRORS.contains(sql.getErrorCode())
                        || requireNonNullElse(sql.getSQLState(), "").startsWith("08");
            // A commit or rollback on a broken connection, for which the pool gives no SQL state.
            case TransactionSystemException _, DataAccessResourceFailureException _ -> true;
            case RedisCommandExecutionException reply ->
                PASSING_REDIS_ERRORS.matcher(String.valueOf(reply.getMessage())).lookingAt();
            case TransientDataAccessException _, RedisException _, IOException _, TimeoutException _ -> true;
            default -> false;
        });
    }

    /** For a step that a later one makes up for. An outage has its own alerts, but a bug must not pass unseen. */
    public static void passOver(Logger log, String consequence, Throwable failure) {
        log.atLevel(isOutage(failure) ? Level.DEBUG : Level.ERROR)
                .setCause(failure)
                .log(consequence);
    }

    /** The innermost cause, in one line. */
    public static String summary(Throwable failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure)
                .toString()
                .lines()
                .findFirst()
                .orElse("");
    }

    /** ShardingSphere throws an empty SQLException, with the real one not as its cause but as the next in its chain. */
    static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .flatMap(cause -> cause instanceof SQLException chain
                        ? StreamSupport.stream(chain.spliterator(), false)
                        : Stream.of(cause));
    }
}
