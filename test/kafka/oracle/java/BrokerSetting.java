import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kafka.common.utils.Utils;

/** What a broker reads for `property` from a UTF-8 file that holds `file`. */
public class BrokerSetting implements Oracle {
    public Object answer(JsonNode question) throws Exception {
        Path file = Files.writeString(Files.createTempFile("server", ".properties"), question.get("file").asText());
        try {
            return Utils.loadProps(file.toString()).getProperty(question.get("property").asText());
        } finally {
            Files.delete(file);
        }
    }
}
