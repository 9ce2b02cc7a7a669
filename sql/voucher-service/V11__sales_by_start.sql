-- The list of sales reads by_start in order. Ended sales would all come first there, so they are retired from it.
-- Claims change none of its columns.
ALTER TABLE sale
    ADD COLUMN retired BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'Found ended or delisted, and not edited since',
    ADD KEY by_start (retired, starts_at, voucher_id);
