package dev.doorbuster.common.idempotency;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.Handover;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Fills in an {@link IdempotencyKey}, which a controller lists after its {@link Caller}. */
class IdempotencyKeyResolver implements HandlerMethodArgumentResolver, WebMvcConfigurer {
    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == IdempotencyKey.class;
    }

    @Override
    public @Nullable IdempotencyKey resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        var key = request.getHeader(IdempotencyKey.HEADER);
        if (key == null && parameter.isOptional()) {
            return null;
        }
        var path = requireNonNull(request.getNativeRequest(HttpServletRequest.class))
                .getRequestURI();
        return IdempotencyKey.of(userIdIn(request.getHeader(Handover.CALLER)), key, path);
    }

    private static long userIdIn(@Nullable String caller) {
        return caller == null || caller.equals(Handover.UNKNOWN_CALLER)
                ? 0
                : Caller.parse(caller).actorId();
    }
}
