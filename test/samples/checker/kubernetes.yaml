apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: billing
spec:
  authentication:
    type: scram-sha-512
---
apiVersion: v1
kind: Secret
metadata:
  name: billing
data:
  password: czNjcjN0LTEK
