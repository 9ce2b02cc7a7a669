package dev.doorbuster.common.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.common.Fixture;
import dev.doorbuster.common.MechanismTest;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

class ProblemMetersTest extends MechanismTest {
    @Fixture
    @RestController
    record Failing(JdbcClient mysql) {
        /** The error of a server that is read-only. */
        @PostMapping("/internal/failing/write")
        void write() {
            mysql.sql("SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1290").update();
        }

        @PostMapping("/internal/failing/refusal")
        @SuppressWarnings("DoNotCallSuggester")
        void refuse() {
            throw Problem.conflict("COUNTED", "No.");
        }
    }

    @Test
    void aRefusalCountsByItsCodeAndOnlyMySqlsFailureAgainstTheDatabase() {
        double before = metrics().sum("doorbuster_database_failures_total", "");

        internal().post("/internal/failing/refusal").expect(409);
        internal().post("/internal/failing/write").expect(503);

        var metrics = metrics();
        assertThat(metrics.sum("doorbuster_problems_total", "code=\"COUNTED\"")).isOne();
        assertThat(metrics.sum("doorbuster_database_failures_total", "")).isEqualTo(before + 1);
    }
}
