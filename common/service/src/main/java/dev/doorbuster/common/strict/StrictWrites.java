package dev.doorbuster.common.strict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/**
 * A public write never ignores what it was sent: an unknown or repeated field, an unknown query parameter, and any field
 * where the call takes no body get a 400 that names them. Jackson's own check is left off, because it would also hold
 * internal calls and stored payloads, and knows nothing of the fields that a client has read and sends back.
 */
@ControllerAdvice
public class StrictWrites extends RequestBodyAdviceAdapter implements HandlerInterceptor, WebMvcConfigurer {
    private record Body(InputStream stream, HttpHeaders headers) implements HttpInputMessage {
        @Override
        public InputStream getBody() {
            return stream;
        }

        @Override
        public HttpHeaders getHeaders() {
            return headers;
        }
    }

    private final Map<Method, Optional<Call>> calls = new ConcurrentHashMap<>();
    private final Map<Class<?>, Shape> shapes = new ConcurrentHashMap<>();
    private final JsonMapper json;

    StrictWrites(JsonMapper json) {
        this.json = json;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).order(1); // After the check of the hand-over.
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws IOException {
        var call = handler instanceof HandlerMethod method
                ? callOf(method.getMethod()).orElse(null)
                : null;
        if (call != null && call.body() == null && request.getContentLengthLong() != 0) {
            requireNoFields(request.getInputStream().readAllBytes());
        }
        if (call != null && request.getQueryString() != null) {
            refuse(request.getParameterMap().keySet().stream()
                    .filter(name -> !call.query().contains(name))
                    .limit(BodyCheck.MAX_FLAWS)
                    .map(name -> new Flaw(
                            StringUtils.truncate(name), Flaw.Code.UNKNOWN_FIELD, "is not a parameter of this call"))
                    .toList());
        }
        return true;
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return callOf(requireNonNull(parameter.getMethod())).isPresent();
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        var shape =
                callOf(requireNonNull(parameter.getMethod())).map(Call::body).orElse(Shape.ANY);
        var bytes = message.getBody().readAllBytes();
        var charset = Optional.ofNullable(message.getHeaders().getContentType())
                .map(MediaType::getCharset)
                .orElse(UTF_8);
        try (var parser =
                charset.equals(UTF_8) ? json.createParser(bytes) : json.createParser(new String(bytes, charset))) {
            parser.nextToken();
            refuse(BodyCheck.flawsOf(parser, shape));
        } catch (JacksonException unreadable) {
            throw new HttpMessageNotReadableException("Not JSON", unreadable, message);
        }
        return new Body(new ByteArrayInputStream(bytes), message.getHeaders());
    }

    /** For a body that has come some other way than as a request's. Empty if a call would refuse it. */
    public <T> Optional<T> read(byte[] body, Class<T> type) {
        var shape = shapes.computeIfAbsent(type, _ -> Shape.of(ResolvableType.forClass(type), ResolvableType.NONE));
        try (var parser = json.createParser(body)) {
            parser.nextToken();
            return BodyCheck.flawsOf(parser, shape).isEmpty()
                    ? Optional.ofNullable(json.readValue(body, type))
                    : Optional.empty();
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }

    /** Clients send {@code {}} or {@code null} for no body. */
    private void requireNoFields(byte[] body) {
        try (var parser = json.createParser(body)) {
            var first = parser.nextToken();
            refuse(BodyCheck.flawsOf(parser, Shape.EMPTY));
            if (first != null
                    && ((first != JsonToken.START_OBJECT && first != JsonToken.VALUE_NULL)
                            || parser.nextToken() != null)) {
                throw takesNoBody();
            }
        } catch (JacksonException _) {
            throw takesNoBody();
        }
    }

    private Optional<Call> callOf(Method method) {
        return calls.computeIfAbsent(method, Call::of);
    }

    private static Problem takesNoBody() {
        return Problem.invalid("body", Flaw.Code.UNKNOWN_FIELD, "must be empty for this call");
    }

    private static void refuse(List<Flaw> flaws) {
        if (!flaws.isEmpty()) {
            throw Problem.invalid(flaws);
        }
    }
}
