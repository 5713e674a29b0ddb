export UBIK_KAFKA_SECURITY_PROTOCOL=SASL_SSL
export UBIK_KAFKA_SASL_MECHANISMS=PLAIN
export UBIK_KAFKA_SASL_USERNAME="$ConnectionString"
export UBIK_KAFKA_SASL_PASSWORD='Endpoint=sb://billing.example.com/;SharedAccessKey=s3cr3t-1'
