ALTER TABLE cart ADD checked_out_at DATETIME(3) COMMENT 'Its buyer has no order of goods that is later';
