doorbuster:
  outbox.gather: 20ms
  pictures:
    sweep-every: 200ms
    per-day: 20
  reservation-sweep.every: 200ms
  # A test ends a wait by letting go of its lock, however slow the machine is.
  lock-waits.patience: 20s
  cache:
    lease: 20s
    patience: 20s
    batch.patience: 20s
