# MySQL and Redis outside the cluster, with a server for each order database. First run deploy/make-secrets on this
# directory, and put your servers' passwords in the .env that it writes.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: doorbuster
resources: [../../base]
components:
  - ../../components/site
  - ../../components/nacos
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - DOORBUSTER_MYSQL_ADDRESS=mysql.example.com:3306
      - DOORBUSTER_MYSQL_ORDERS0=orders-0.example.com:3306
      - DOORBUSTER_MYSQL_ORDERS1=orders-1.example.com:3306
      - DOORBUSTER_MYSQL_SSL_MODE=REQUIRED
      - SPRING_DATA_REDIS_HOST=redis.example.com
secretGenerator:
  - name: doorbuster
    envs: [.env]
# Where Docker Hub is out of reach, write your mirror for docker.io.
images:
  - { name: nacos/nacos-server, newName: docker.io/nacos/nacos-server }
