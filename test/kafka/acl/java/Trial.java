import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RetriableException;

/** One run of a workload as one user. `admin` and `feeder` are a super user's, which prepare and observe it. */
record Trial(JsonNode json, String bootstrap, Admin admin, Producer<String, String> feeder) {
    String user() {
        return json.get("user").asText();
    }

    JsonNode workload() {
        return json.get("workload");
    }

    String name(String part) {
        return workload().get(part).asText();
    }

    List<String> names(String part) {
        List<String> names = new ArrayList<>();
        workload().get(part).forEach(name -> names.add(name.asText()));
        return names;
    }

    Map<String, String> login() {
        return Map.of(
            "bootstrap.servers", bootstrap,
            "security.protocol", "SASL_PLAINTEXT",
            "sasl.mechanism", "PLAIN",
            "sasl.jaas.config", "org.apache.kafka.common.security.plain.PlainLoginModule required username=" + user() + " password=secret;");
    }

    Map<String, Object> settings(Map<String, ?> own) {
        Map<String, Object> settings = new HashMap<>(login());
        settings.putAll(own);
        return settings;
    }

    void feed(String topic) throws Exception {
        feeder.send(new ProducerRecord<>(topic, "key", "value")).get();
    }

    long offset(String topic, OffsetSpec which) throws Exception {
        TopicPartition partition = new TopicPartition(topic, 0);
        return admin.listOffsets(Map.of(partition, which)).partitionResult(partition).get().offset();
    }

    /** Waits for as long as it takes, or until the test calls the trial off with a file of its user's name. */
    void await(Callable<Boolean> condition) throws Exception {
        for (; !Files.exists(Path.of(user() + ".stop")); Thread.sleep(200)) {
            try {
                if (condition.call()) return;
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof RetriableException)) throw e;
            }
        }
        throw new CancellationException();
    }
}
