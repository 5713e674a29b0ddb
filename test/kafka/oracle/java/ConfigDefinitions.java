import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kafka.server.KafkaConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.config.ConfigDef;

/** Describes every key that a client or a broker defines, or says whether a class exists. */
public class ConfigDefinitions implements Oracle {
    public Object answer(JsonNode question) {
        if (question.has("class")) {
            return ClassLoader.getSystemResource(question.get("class").asText().replace('.', '/') + ".class") != null;
        }
        ConfigDef definition = question.get("side").asText().equals("broker") ? KafkaConfig.configDef() : ConsumerConfig.configDef();
        Map<String, Object> keys = new TreeMap<>();
        definition.configKeys().forEach((name, key) -> {
            Map<String, Object> facts = new HashMap<>();
            facts.put("type", key.type);
            facts.put("default", key.hasDefault() ? asWritten(key.defaultValue) : "");
            facts.put("validator", String.valueOf(key.validator));
            keys.put(name, facts);
        });
        return keys;
    }

    private static String asWritten(Object value) {
        if (value instanceof Class<?> type) return type.getName();
        if (value instanceof List<?> list) return String.join(",", list.stream().map(String::valueOf).toList());
        return value == null ? "" : value.toString();
    }
}
