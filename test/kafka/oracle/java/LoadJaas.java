import com.fasterxml.jackson.databind.JsonNode;
import com.sun.security.auth.login.ConfigFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.security.auth.login.AppConfigurationEntry;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;

/** Loads {"text"} as sasl.jaas.config or, given the {"sections"} to look up, as a static file. */
public class LoadJaas implements Oracle {
    private final Path file = Files.createTempFile("oracle", ".conf");

    public LoadJaas() throws Exception {
        file.toFile().deleteOnExit();
    }

    public Object answer(JsonNode question) throws Exception {
        String text = question.get("text").asText();
        try {
            if (question.has("sections")) return loadFile(text, question);
            JaasContext context = JaasContext.loadClientContext(Map.of("sasl.jaas.config", new Password(text)));
            return describe(context.configurationEntries().get(0));
        } catch (IllegalArgumentException | SecurityException refusal) {
            Throwable cause = Objects.requireNonNullElse(refusal.getCause(), refusal);
            return Map.of("kafkaSays", Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        }
    }

    private Object loadFile(String text, JsonNode question) throws Exception {
        Security.setProperty("policy.expandProperties", String.valueOf(question.has("expands")));
        ConfigFile config = new ConfigFile(Files.writeString(file, text).toUri());
        Map<String, Object> sections = new TreeMap<>();
        for (JsonNode name : question.get("sections")) {
            AppConfigurationEntry[] modules = config.getAppConfigurationEntry(name.asText());
            if (modules != null) sections.put(name.asText(), Arrays.stream(modules).map(LoadJaas::describe).toList());
        }
        return Map.of("sections", sections);
    }

    private static Object describe(AppConfigurationEntry module) {
        Map<String, Object> options = new TreeMap<>();
        module.getOptions().forEach((name, value) -> options.put(String.valueOf(name), value));
        String flag = module.getControlFlag().toString().replaceFirst(".* ", "");
        return new TreeMap<>(Map.of("loginModule", module.getLoginModuleName(), "controlFlag", flag, "options", options));
    }
}
