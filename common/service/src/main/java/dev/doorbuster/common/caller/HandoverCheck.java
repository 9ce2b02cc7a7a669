package dev.doorbuster.common.caller;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.problem.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.MessageDigest;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * No service can be called around the gateway (P8): every request needs the shared secret, and one that the gateway
 * forwarded for a client never reaches an internal endpoint, however its path is spelled.
 *
 * <p>A caller of another version gets a 503, so its outbox keeps the message for its successor. Version 0.1.0 would take
 * a release or a settlement that met a lock for done, and its units would never come back (P4).
 */
@Configuration(proxyBeanMethods = false)
class HandoverCheck implements WebMvcConfigurer {
    private final byte[] secret;

    HandoverCheck(Platform platform) {
        secret = platform.secret().getBytes(UTF_8);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(refusing(request -> !hasSecret(request), Problem::unauthenticated));
        registry.addInterceptor(refusing(
                        request -> request.getHeader(Handover.ADDRESS) != null, () -> Problem.notFound("path")))
                .addPathPatterns("/internal/**");
        registry.addInterceptor(refusing(
                        request -> !Handover.PROTOCOL_VERSION.equals(request.getHeader(Handover.PROTOCOL)),
                        () -> Problem.unavailable("The caller is of another version. Upgrade all five programs.")))
                .addPathPatterns("/internal/**");
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new CallerResolver());
    }

    private boolean hasSecret(HttpServletRequest request) {
        var sent = request.getHeader(Handover.SECRET);
        return sent != null && MessageDigest.isEqual(sent.getBytes(UTF_8), secret);
    }

    private static HandlerInterceptor refusing(Predicate<HttpServletRequest> when, Supplier<Problem> problem) {
        return new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                if (when.test(request)) {
                    throw problem.get();
                }
                return true;
            }
        };
    }

    private static final class CallerResolver implements HandlerMethodArgumentResolver {
        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == Caller.class || parameter.getParameterType() == Visitor.class;
        }

        @Override
        public Object resolveArgument(
                MethodParameter parameter,
                @Nullable ModelAndViewContainer container,
                NativeWebRequest request,
                @Nullable WebDataBinderFactory binders) {
            var visitor = new Visitor(request.getHeader(Handover.CALLER));
            return parameter.getParameterType() == Visitor.class ? visitor : visitor.requireLogin();
        }
    }
}
