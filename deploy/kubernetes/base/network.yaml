apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nothing-but-dns
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
# The gateway believes X-Forwarded-For, so of all outsiders only the ingress controller may reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: front
spec:
  podSelector:
    matchExpressions: [{ key: app, operator: In, values: [gateway, web] }]
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { doorbuster/ingress: "true" } } }]
      ports: [{ port: 8080 }]
---
# nginx asks the gateway for links' previews.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: previews-out
spec:
  podSelector:
    matchLabels: { app: web }
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { app: gateway } } }]
      ports: [{ port: 8080 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: previews-in
spec:
  podSelector:
    matchLabels: { app: gateway }
  ingress:
    - from: [{ podSelector: { matchLabels: { app: web } } }]
      ports: [{ port: 8080 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: programs
spec:
  podSelector:
    matchLabels: { tier: program }
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{ podSelector: { matchLabels: { tier: program } } }]
      ports: [{ port: 8080 }]
  egress:
    - to: [{ podSelector: { matchLabels: { tier: program } } }]
      ports: [{ port: 8080 }]
    # MySQL, Redis, Sentinel and Nacos, in the cluster or outside it.
    - ports: [{ port: 3306 }, { port: 6379 }, { port: 26379 }, { port: 8848 }, { port: 9848 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: servers
spec:
  podSelector:
    matchLabels: { tier: server }
  ingress:
    - from: [{ podSelector: { matchLabels: { tier: program } } }]
      ports: [{ port: 3306 }, { port: 6379 }, { port: 8848 }, { port: 9848 }]
---
# Text messages, the store of pictures, payments and webhooks.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: providers
spec:
  podSelector:
    matchExpressions: [{ key: app, operator: In, values: [user-service, shop-service, order-service] }]
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 443 }]
