apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: prometheus
spec:
  serviceName: prometheus
  selector:
    matchLabels: { app: prometheus }
  template:
    metadata:
      labels: { app: prometheus }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        { runAsNonRoot: true, runAsUser: 65534, runAsGroup: 65534, fsGroup: 65534, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: prometheus
          image: prom/prometheus:v3.13.5
          resources:
            requests: { cpu: 250m, memory: 1Gi }
            limits: { memory: 1Gi }
          readinessProbe:
            httpGet: { port: 9090, path: /-/ready }
          securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts:
            - { name: data, mountPath: /prometheus }
            - { name: files, mountPath: /etc/prometheus }
      volumes:
        - { name: files, configMap: { name: monitoring } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 20Gi } }
---
apiVersion: v1
kind: Service
metadata:
  name: prometheus
spec:
  selector: { app: prometheus }
  ports:
    - { name: http, port: 9090 }
---
# Reach it with: kubectl -n doorbuster port-forward deployment/grafana 3000
apiVersion: apps/v1
kind: Deployment
metadata:
  name: grafana
spec:
  selector:
    matchLabels: { app: grafana }
  template:
    metadata:
      labels: { app: grafana }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        { runAsNonRoot: true, runAsUser: 472, runAsGroup: 472, fsGroup: 472, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: grafana
          image: grafana/grafana:13.4.1
          env:
            - name: GF_SECURITY_ADMIN_PASSWORD
              valueFrom: { secretKeyRef: { name: doorbuster, key: GRAFANA_PASSWORD } }
          resources:
            requests: { cpu: 100m, memory: 512Mi }
            limits: { memory: 512Mi }
          readinessProbe:
            httpGet: { port: 3000, path: /api/health }
          securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts:
            - { name: tmp, mountPath: /tmp, subPath: tmp }
            - { name: tmp, mountPath: /var/lib/grafana, subPath: data }
            - { name: files, mountPath: /etc/grafana/provisioning/datasources/doorbuster.yml, subPath: grafana-datasource.yml }
            - { name: files, mountPath: /etc/grafana/provisioning/dashboards/doorbuster.yml, subPath: grafana-dashboards.yml }
            - { name: files, mountPath: /etc/grafana/dashboards/doorbuster.json, subPath: dashboard.json }
      volumes:
        - { name: tmp, emptyDir: {} }
        - { name: files, configMap: { name: monitoring } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: scraped
spec:
  podSelector:
    matchLabels: { tier: program }
  ingress:
    - from: [{ podSelector: { matchLabels: { app: prometheus } } }]
      ports: [{ port: 8081 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: monitoring
spec:
  podSelector:
    matchExpressions: [{ key: app, operator: In, values: [prometheus, grafana] }]
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{ podSelector: { matchLabels: { app: grafana } } }]
      ports: [{ port: 9090 }]
  egress:
    - to: [{ podSelector: {} }]
      ports: [{ port: 8081 }, { port: 9090 }]
    # An Alertmanager, wherever it is.
    - ports: [{ port: 9093 }]
