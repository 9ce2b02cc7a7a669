# Compose mounts these files, and Kubernetes gets them as config maps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: settings
    envs: [services.conf]
  - name: nacos
    envs: [nacos.conf]
  - name: server-files
    files: [create-databases.sh, mysql.cnf, nacos-ready.sh, start-nacos.sh, start-redis.sh]
