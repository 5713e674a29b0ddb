import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.connect.cli.ConnectDistributed;
import org.apache.kafka.connect.runtime.Connect;
import org.apache.kafka.connect.runtime.Herder;
import org.apache.kafka.connect.runtime.rest.entities.ConnectorInfo;
import org.apache.kafka.connect.util.FutureCallback;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.kstream.Grouped;
import org.apache.kafka.streams.kstream.KStream;

/** Streams and Connect. Each runs twice, because a second start finds its own topics and asks for other things. */
class Frameworks {
    private static final int STARTS = 2;

    static void stream(Trial trial) throws Exception {
        String output = trial.names("outputTopics").get(0);
        String repartition = trial.name("applicationId") + "-by-value-repartition";
        boolean purges = trial.workload().get("stateful").asBoolean() && !trial.json().path("tolerating").asBoolean();
        for (int start = 0; start < STARTS; start++) {
            trial.feed(trial.names("inputTopics").get(0));
            long before = trial.offset(output, OffsetSpec.latest());
            var failure = new AtomicReference<Throwable>();
            KafkaStreams streams = new KafkaStreams(topologyOf(trial), new StreamsConfig(streamsSettings(trial)));
            streams.setUncaughtExceptionHandler(e -> {
                failure.set(e);
                return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
            });
            streams.start();
            try {
                trial.await(() -> {
                    if (failure.get() != null) throw new Exception(failure.get());
                    return trial.offset(output, OffsetSpec.latest()) > before && (!purges || trial.offset(repartition, OffsetSpec.earliest()) > 0);
                });
            } finally {
                streams.close(Duration.ofSeconds(30));
            }
        }
    }

    private static Topology topologyOf(Trial trial) {
        StreamsBuilder builder = new StreamsBuilder();
        KStream<String, String> records = builder.stream(trial.names("inputTopics"));
        if (trial.workload().get("stateful").asBoolean()) {
            records = records.groupBy((key, value) -> value, Grouped.as("by-value")).reduce((a, b) -> b).toStream();
        }
        records.to(trial.names("outputTopics").get(0));
        return builder.build();
    }

    private static Map<String, Object> streamsSettings(Trial trial) {
        return trial.settings(Map.of(
            "application.id", trial.name("applicationId"),
            "processing.guarantee", trial.workload().get("exactlyOnce").asBoolean() ? "exactly_once_v2" : "at_least_once",
            "default.key.serde", Serdes.StringSerde.class,
            "default.value.serde", Serdes.StringSerde.class,
            "dsl.store.suppliers.class", "org.apache.kafka.streams.state.BuiltInDslStoreSuppliers$InMemoryDslStoreSuppliers",
            "state.dir", "state-" + trial.user(),
            "commit.interval.ms", 200,
            "repartition.purge.interval.ms", 200,
            // The second start takes the first one's place at once, without waiting for its session to end.
            "main.consumer.group.instance.id", trial.user(),
            "transaction.timeout.ms", 120_000));
    }

    static void connect(Trial trial) throws Exception {
        String offsets = trial.names("storageTopics").get(1);
        String source = trial.names("sourceTopics").get(0);
        String sink = trial.names("sinkTopics").get(0);
        for (int start = 1; start <= STARTS; start++) {
            long records = start;
            trial.feed(sink);
            Connect<?> worker = new ConnectDistributed().startConnect(workerSettings(trial));
            try {
                if (start == 1) {
                    add(trial, worker, "source", Map.of("connector.class", "Echo$Source", "topic", source));
                    add(trial, worker, trial.name("sinkConnector"), Map.of("connector.class", "Echo$Sink", "topics", sink));
                }
                trial.await(() -> trial.offset(source, OffsetSpec.latest()) >= records
                    && trial.offset(offsets, OffsetSpec.latest()) >= records
                    && committed(trial, "connect-" + trial.name("sinkConnector")) >= records);
            } finally {
                worker.stop();
            }
        }
    }

    private static void add(Trial trial, Connect<?> worker, String name, Map<String, String> own) throws Exception {
        Map<String, String> settings = new HashMap<>(own);
        settings.put("name", name);
        trial.await(() -> worker.herder().isReady());
        var created = new FutureCallback<Herder.Created<ConnectorInfo>>();
        worker.herder().putConnectorConfig(name, settings, true, created);
        trial.await(created::isDone);
        created.get();
    }

    private static long committed(Trial trial, String group) throws Exception {
        var offsets = trial.admin().listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get();
        return offsets.values().stream().mapToLong(offset -> offset.offset()).sum();
    }

    private static Map<String, String> workerSettings(Trial trial) {
        Map<String, String> settings = new HashMap<>(Map.of(
            "group.id", trial.name("group"),
            "listeners", "http://127.0.0.1:0",
            "plugin.discovery", "service_load",
            "key.converter", "org.apache.kafka.connect.storage.StringConverter",
            "value.converter", "org.apache.kafka.connect.storage.StringConverter",
            "offset.flush.interval.ms", "500",
            "scheduled.rebalance.max.delay.ms", "0",
            "offset.storage.partitions", "1",
            "status.storage.partitions", "1"));
        List<String> stores = List.of("config", "offset", "status");
        for (int at = 0; at < stores.size(); at++) {
            settings.put(stores.get(at) + ".storage.topic", trial.names("storageTopics").get(at));
            settings.put(stores.get(at) + ".storage.replication.factor", "1");
        }
        for (String prefix : List.of("", "producer.", "consumer.")) trial.login().forEach((key, value) -> settings.put(prefix + key, value));
        return settings;
    }
}
