package dev.doorbuster.shop.activity;

import dev.doorbuster.common.activity.Entry.ActorKind;
import dev.doorbuster.common.page.Period;
import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Pattern;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** Which entries to take: those from {@code from} up to, but not at, {@code to}. */
@ParameterObject
record ActivityFilter(
        @Parameter(description = "An action such as voucher.edited, or a kind of subject such as voucher")
        @Pattern(regexp = "[a-z_]{1,24}(\\.[a-z_]{1,39})?", message = "must be like voucher or voucher.edited")
        @Nullable
        String action,

        @Nullable Long actorId,
        @Nullable ActorKind actorKind,
        @Nullable Long subjectId,
        @Nullable Instant from,
        @Nullable Instant to) {

    ActivityFilter {
        action = action == null || action.isBlank() ? null : action.strip().toLowerCase(Locale.ROOT);
    }

    static ActivityFilter ofActor(long actorId) {
        return new ActivityFilter(null, actorId, null, null, null, null);
    }

    boolean namesOneAction() {
        return action != null && action.contains(".");
    }

    Period period() {
        return new Period.Query(from, to).period();
    }
}
