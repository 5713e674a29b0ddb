import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.tools.AclCommand;

/** Runs `kafka-acls` with the arguments in `words`, many times in one JVM. */
public class RunAclCommand implements Oracle {
    private static class Exited extends Error {}

    @Override
    public Object answer(JsonNode question) {
        List<String> words = new ArrayList<>();
        question.get("words").forEach(word -> words.add(word.asText()));
        int[] exitCode = {0};
        Exit.setExitProcedure((code, message) -> {
            exitCode[0] = code;
            throw new Exited();
        });
        try {
            AclCommand.main(words.toArray(String[]::new));
        } catch (Exited exited) {
            // The code tells the story.
        }
        return Map.of("exitCode", exitCode[0]);
    }
}
