package dev.doorbuster.common.sql;

import javax.sql.DataSource;

/** Reaches one of a service's {@link Databases} with no router between, which would cost more than a short statement. */
public interface DirectDatabases {
    /** For use at once: it joins the transaction that is open now, if there is one. */
    DataSource of(int database);
}
