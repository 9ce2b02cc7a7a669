-- As in sql/common, which this service does not run.
DO 0;
