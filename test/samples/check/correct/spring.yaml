spring:
  kafka:
    bootstrap-servers: ${KAFKA_BROKERS:localhost:9093}
    security:
      protocol: SASL_SSL
    ssl:
      trust-store-location: file:/etc/kafka/ca.p12
      trust-store-password: ${TRUSTSTORE_PASSWORD}
      trust-store-type: PKCS12
    properties:
      sasl:
        mechanism: SCRAM-SHA-512
        jaas:
          config: org.apache.kafka.common.security.scram.ScramLoginModule required username="${KAFKA_USER}" password="${KAFKA_PASSWORD}";
    consumer:
      group-id: billing
      auto-offset-reset: earliest
    listener:
      ack-mode: manual
