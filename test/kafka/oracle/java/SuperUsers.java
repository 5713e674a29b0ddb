import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import org.apache.kafka.metadata.authorizer.StandardAuthorizer;

/** The principals that StandardAuthorizer reads from `value` as its `super.users`, or its refusal. */
public class SuperUsers implements Oracle {
    @Override
    public Object answer(JsonNode question) throws Exception {
        var read = StandardAuthorizer.class.getDeclaredMethod("getConfiguredSuperUsers", Map.class);
        read.setAccessible(true);
        try {
            return Map.of("principals", read.invoke(null, Map.of("super.users", question.get("value").asText())));
        } catch (InvocationTargetException refusal) {
            return Map.of("kafkaSays", refusal.getCause().getMessage());
        }
    }
}
