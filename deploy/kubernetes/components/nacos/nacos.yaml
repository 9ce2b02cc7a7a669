apiVersion: apps/v1
kind: Deployment
metadata:
  name: nacos
spec:
  # Two standalone servers would each know half of the replicas.
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: nacos }
  template:
    metadata:
      labels: { app: nacos, tier: server }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        { runAsNonRoot: true, runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001, seccompProfile: { type: RuntimeDefault } }
      # Nacos writes all over its home, which in the image belongs to root.
      initContainers:
        - name: copy-home
          image: nacos/nacos-server:v3.1.0
          command: [cp, -R, /home/nacos/., /copy]
          securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts:
            - { name: home, mountPath: /copy }
      containers:
        - name: nacos
          image: nacos/nacos-server:v3.1.0
          command: [sh, /config/start-nacos.sh]
          envFrom:
            - configMapRef: { name: nacos }
          env:
            - name: NACOS_PASSWORD
              valueFrom: { secretKeyRef: { name: doorbuster, key: NACOS_PASSWORD } }
            - name: NACOS_AUTH_TOKEN
              valueFrom: { secretKeyRef: { name: doorbuster, key: NACOS_AUTH_TOKEN } }
            - name: NACOS_AUTH_IDENTITY_VALUE
              valueFrom: { secretKeyRef: { name: doorbuster, key: NACOS_AUTH_IDENTITY_VALUE } }
          resources:
            requests: { cpu: 250m, memory: 1536Mi }
            limits: { memory: 1536Mi }
          readinessProbe:
            exec: { command: [sh, /config/nacos-ready.sh] }
            timeoutSeconds: 15
          securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts:
            - { name: home, mountPath: /home/nacos }
            - { name: tmp, mountPath: /tmp }
            - { name: files, mountPath: /config }
      volumes:
        - { name: home, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        - { name: files, configMap: { name: server-files } }
---
apiVersion: v1
kind: Service
metadata:
  name: nacos
spec:
  selector: { app: nacos }
  ports:
    - { name: http, port: 8848 }
    - { name: grpc, port: 9848 }
