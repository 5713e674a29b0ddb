x-kafka: &kafka
  KAFKA_LISTENERS: CLIENT://:9093
  KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CLIENT:SASL_PLAINTEXT
services:
  kafka:
    image: apache/kafka:4.4.0
    environment:
      <<: *kafka
      KAFKA_SASL_ENABLED_MECHANISMS: SCRAM-SHA-512
      KAFKA_LISTENER_NAME_CLIENT_SCRAM_SHA_512_SASL_JAAS_CONFIG: org.apache.kafka.common.security.scram.ScramLoginModule required;
  ui:
    environment:
      - KAFKA_CLUSTERS_0_PROPERTIES_SASL_JAAS_CONFIG=org.apache.kafka.common.security.scram.ScramLoginModule required username="ui" password="s3cr3t-1";
