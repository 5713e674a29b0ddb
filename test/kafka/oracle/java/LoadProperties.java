import com.fasterxml.jackson.databind.JsonNode;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.kafka.common.utils.Utils;

/** Loads {"text"} as text, or with {"asFile": true} as Kafka loads a file that was saved as UTF-8. */
public class LoadProperties implements Oracle {
    private final Path file = Files.createTempFile("oracle", ".properties");

    public LoadProperties() throws Exception {
        file.toFile().deleteOnExit();
    }

    public Object answer(JsonNode question) throws Exception {
        String text = question.get("text").asText();
        Properties values = new Properties();
        try {
            if (question.has("asFile")) values = Utils.loadProps(Files.writeString(file, text).toString());
            else values.load(new StringReader(text));
        } catch (IllegalArgumentException refusal) {
            return Map.of("kafkaSays", refusal.getMessage());
        }
        var pairs = new TreeMap<>(values).entrySet().stream()
                .map(pair -> List.of(pair.getKey(), pair.getValue())).toList();
        return Map.of("values", pairs);
    }
}
