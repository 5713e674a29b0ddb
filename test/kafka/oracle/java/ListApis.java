import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import org.apache.kafka.common.protocol.ApiKeys;

/** The name of every request that a broker or a controller takes. */
public class ListApis implements Oracle {
    @Override
    public Object answer(JsonNode question) {
        return Arrays.stream(ApiKeys.values())
            .filter(api -> api.hasValidVersion() && !api.messageType.listeners().isEmpty())
            .map(api -> api.name)
            .toList();
    }
}
