-- Changes nothing. Flyway passes over unknown versions, but not over an unknown script like this one, so version 0.1.0
-- refuses to start on a database that it would damage.
DO 0;
