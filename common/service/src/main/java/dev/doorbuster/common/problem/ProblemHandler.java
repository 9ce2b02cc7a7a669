package dev.doorbuster.common.problem;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** The one place where a service turns a refusal or a failure into an answer. */
@RestControllerAdvice
class ProblemHandler {
    private final ProblemMeters meters;

    ProblemHandler(ProblemMeters meters) {
        this.meters = meters;
    }

    @ExceptionHandler
    ResponseEntity<Map<String, Object>> answer(Exception failure, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            throw failure; // The server then breaks the connection, so that half a download never looks whole.
        }
        response.reset();
        var flaws = Flaws.in(failure);
        var problem = flaws.isEmpty() ? Problem.from(failure) : Problem.invalid(flaws);
        meters.count(problem, failure);
        return new ResponseEntity<>(problem.body(), problem.headers(), problem.status());
    }
}
