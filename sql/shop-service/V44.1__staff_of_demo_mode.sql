-- Nothing says in which mode the earlier staff were added, so they stay.
ALTER TABLE staff ADD demo BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'Given this role in demo mode';
