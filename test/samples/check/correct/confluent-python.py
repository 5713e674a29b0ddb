producer = Producer({
    'bootstrap.servers': 'kafka-1:9093',
    'security.protocol': 'SASL_SSL',
    'sasl.mechanisms': 'PLAIN',
    'sasl.username': os.environ['KAFKA_USER'],
    'sasl.password': password,
})
