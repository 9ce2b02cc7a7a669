# Everything in the cluster. First run deploy/make-secrets on this directory.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: doorbuster
resources: [../../base]
components:
  - ../../components/site
  - ../../components/mysql
  - ../../components/redis
  - ../../components/nacos
  - ../../components/monitoring
secretGenerator:
  - name: doorbuster
    envs: [.env]
# Where Docker Hub is out of reach, write your mirror for docker.io.
images:
  - { name: mysql, newName: docker.io/library/mysql }
  - { name: redis, newName: docker.io/library/redis }
  - { name: nacos/nacos-server, newName: docker.io/nacos/nacos-server }
  - { name: prom/prometheus, newName: docker.io/prom/prometheus }
  - { name: grafana/grafana, newName: docker.io/grafana/grafana }
