UPDATE cart SET checked_out_at = UTC_TIMESTAMP(3);
