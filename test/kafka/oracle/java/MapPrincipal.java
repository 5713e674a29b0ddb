import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.internals.BrokerSecurityConfigs;
import org.apache.kafka.common.security.kerberos.KerberosName;
import org.apache.kafka.common.security.kerberos.KerberosShortNamer;
import org.apache.kafka.common.security.ssl.SslPrincipalMapper;

/** Maps a name by SSL rules, or by Kerberos rules where the question has a realm. With names, times the mapper. */
public class MapPrincipal implements Oracle {
    private interface Mapper {
        String map(String name) throws IOException;
    }

    @Override
    public Object answer(JsonNode question) throws IOException {
        Mapper mapper;
        try {
            mapper = mapperFor(question);
        } catch (RuntimeException refusal) {
            return failure("invalid-rules", refusal);
        }
        if (question.has("names")) return fastestMillis(mapper, question);
        try {
            return new TreeMap<>(Map.of("outcome", "mapped", "name", mapper.map(question.get("name").asText())));
        } catch (IOException | RuntimeException refusal) {
            return failure(refusal.getMessage().startsWith("No rules apply") ? "no-match" : "rule-throws", refusal);
        }
    }

    @SuppressWarnings("unchecked")
    private static Mapper mapperFor(JsonNode question) {
        if (!question.has("realm")) {
            return SslPrincipalMapper.fromRules((String) setting("ssl.principal.mapping.rules", question))::getName;
        }
        var rules = (List<String>) setting("sasl.kerberos.principal.to.local.rules", question);
        var namer = KerberosShortNamer.fromUnparsedRules(question.get("realm").asText(), rules);
        return name -> namer.shortName(KerberosName.parse(name));
    }

    /** The rules after the broker's own definition of the setting has parsed and validated them. */
    private static Object setting(String key, JsonNode question) {
        ConfigDef definition = new ConfigDef().define(BrokerSecurityConfigs.CONFIG_DEF.configKeys().get(key));
        return definition.parse(Map.of(key, question.get("rules").asText())).get(key);
    }

    private static Object failure(String outcome, Exception refusal) {
        return new TreeMap<>(Map.of("outcome", outcome, "kafkaSays", refusal.getMessage()));
    }

    private static double fastestMillis(Mapper mapper, JsonNode question) throws IOException {
        List<String> names = new ArrayList<>();
        question.get("names").forEach(name -> names.add(name.asText()));
        var clock = ManagementFactory.getThreadMXBean();
        long fastest = Long.MAX_VALUE;
        for (int round = question.get("rounds").asInt(); round > 0; round--) {
            long start = clock.getCurrentThreadCpuTime();
            for (String name : names) mapper.map(name);
            fastest = Math.min(fastest, clock.getCurrentThreadCpuTime() - start);
        }
        return fastest / 1e6;
    }
}
