-- Nothing says in which mode the earlier webhooks were added, so they stay.
ALTER TABLE webhook ADD demo BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'Added in demo mode';
