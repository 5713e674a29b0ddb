import com.fasterxml.jackson.databind.JsonNode;
import java.io.StringReader;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;

/** Keeps a client busy until it has re-authenticated {"times"} times, or for {"atMostMs"}, and returns its counters. */
public class StayConnected implements Oracle {
    public Object answer(JsonNode question) throws Exception {
        Properties properties = new Properties();
        properties.load(new StringReader(question.get("properties").asText()));
        try (Admin admin = Admin.create(properties)) {
            admin.describeCluster().clusterId().get();
            long end = System.currentTimeMillis() + question.get("atMostMs").asLong();
            while (total(admin, "successful-reauthentication") < question.get("times").asInt() && System.currentTimeMillis() < end) {
                admin.describeCluster().clusterId().get();
                Thread.sleep(100);
            }
            return Map.of("reauthenticated", total(admin, "successful-reauthentication"), "failed", total(admin, "failed-reauthentication"));
        }
    }

    private static double total(Admin admin, String name) {
        return admin.metrics().values().stream()
            .filter(metric -> metric.metricName().name().equals(name + "-total"))
            .mapToDouble(metric -> (double) metric.metricValue()).findFirst().orElseThrow();
    }
}
