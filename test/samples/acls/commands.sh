#!/bin/sh
# Billing reads the orders.
bin/kafka-acls.sh --bootstrap-server "$BROKER" --command-config admin.properties --add \
  --allow-principal 'User:CN=billing,O=Example' --operation Read \
  --topic orders- --resource-pattern-type prefixed
kafka-acls --bootstrap-server=$BROKER --add --deny-principal User:audit --deny-host 192.0.2.7 --operation DescribeConfigs --topic orders- --resource-pattern-type PREFIXED 2>&1
docker exec broker kafka-acls --add --allow-principal "User:CN=billing,O=Example" --operation read --group billing # its group
