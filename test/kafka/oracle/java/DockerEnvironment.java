import com.fasterxml.jackson.databind.JsonNode;

/** The line that the apache/kafka image writes to server.properties for the variable {"name"}. */
public class DockerEnvironment implements Oracle {
    public Object answer(JsonNode question) {
        var variables = new scala.collection.immutable.Map.Map1<>(question.get("name").asText(), "");
        return kafka.docker.KafkaDockerWrapper$.MODULE$.getServerConfigsFromEnv(variables).mkString();
    }
}
