spring:
  kafka:
    bootstrap-servers: kafka.example.com:9093
    security:
      protocol: SASL_SSL
    ssl:
      trust-store-location: file:/etc/kafka/ca.p12
      trust-store-password: s3cr3t-2
    properties:
      sasl.mechanism: PLAIN
      sasl.jaas.config: |
        org.apache.kafka.common.security.plain.PlainLoginModule required \
          username="billing" \
          password="s3cr3t-1";
