doorbuster.admin-phone: "13800000000"
doorbuster.devices.sweep-every: 200ms
# Below the limit for an address, as outside demo mode.
doorbuster.challenges: { per-address-in-demo: 5000000, work: 1000 }
doorbuster.erasures.sweep: 100ms
doorbuster.outbox.gather: 20ms
