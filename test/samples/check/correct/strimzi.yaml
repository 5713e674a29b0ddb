apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: main
spec:
  kafka:
    listeners:
      - { name: tls, port: 9093, type: internal, tls: true, authentication: { type: tls } }
      - { name: external, port: 9094, type: route, tls: true, authentication: { type: scram-sha-512 } }
    authorization:
      type: simple
      superUsers: [ops, 'CN=audit,OU=Platform,O=Acme']
    config:
      ssl.enabled.protocols: TLSv1.3
      min.insync.replicas: 2
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: billing
  labels: { strimzi.io/cluster: main }
spec:
  authentication: { type: tls }
  authorization:
    type: simple
    acls:
      - resource: { type: topic, name: invoices-, patternType: prefix }
        operations: [Read, Describe]
      - resource: { type: group, name: '*' }
        operations: [Read]
      - resource: { type: cluster }
        operations: [Describe]
