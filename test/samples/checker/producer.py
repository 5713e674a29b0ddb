producer = Producer({
    'bootstrap.servers': 'kafka.example.com:9093',
    'security.protocol': 'SASL_SSL',
    'sasl.username': user,
    'sasl.password': 's3cr3t-1',
})
