# What differs for your site, whichever overlay you apply.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
images:
  - { name: doorbuster/gateway, newName: registry.example.com/doorbuster/gateway, newTag: "0.2.0" }
  - { name: doorbuster/user-service, newName: registry.example.com/doorbuster/user-service, newTag: "0.2.0" }
  - { name: doorbuster/shop-service, newName: registry.example.com/doorbuster/shop-service, newTag: "0.2.0" }
  - { name: doorbuster/voucher-service, newName: registry.example.com/doorbuster/voucher-service, newTag: "0.2.0" }
  - { name: doorbuster/order-service, newName: registry.example.com/doorbuster/order-service, newTag: "0.2.0" }
  - { name: doorbuster/web, newName: registry.example.com/doorbuster/web, newTag: "0.2.0" }
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - DOORBUSTER_ADMIN_PHONE=
      - DOORBUSTER_SITE_URL=https://deals.example.com
patches:
  - target: { kind: Ingress }
    # `kubectl get ingressclass` lists your cluster's classes.
    patch: |-
      - { op: add, path: /spec/ingressClassName, value: traefik }
      - { op: replace, path: /spec/rules/0/host, value: deals.example.com }
      - { op: replace, path: /spec/tls/0/hosts/0, value: deals.example.com }
