import java.time.Duration;
import java.util.List;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;

/** Takes every setting from application.yml, and uses each client that Spring Boot builds. */
@SpringBootConfiguration(proxyBeanMethods = false)
@EnableAutoConfiguration
public class RoundTripApplication {
  public static void main(String[] args) {
    SpringApplication.run(RoundTripApplication.class, args).close();
  }

  @Bean
  ApplicationRunner roundTrip(
      KafkaTemplate<String, String> template, ConsumerFactory<String, String> consumers, KafkaAdmin admin) {
    return arguments -> {
      template.sendDefault("hello").get();
      admin.describeTopics(template.getDefaultTopic());
      try (var consumer = consumers.createConsumer()) {
        consumer.subscribe(List.of(template.getDefaultTopic()));
        for (var record : consumer.poll(Duration.ofMinutes(1))) System.out.println("received " + record.value());
      }
    };
  }
}
