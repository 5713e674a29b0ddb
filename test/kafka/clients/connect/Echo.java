import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.connect.connector.Task;
import org.apache.kafka.connect.data.Schema;
import org.apache.kafka.connect.sink.SinkConnector;
import org.apache.kafka.connect.sink.SinkRecord;
import org.apache.kafka.connect.sink.SinkTask;
import org.apache.kafka.connect.source.SourceConnector;
import org.apache.kafka.connect.source.SourceRecord;
import org.apache.kafka.connect.source.SourceTask;

/** A source that sends hello to its `topic` once, and a sink that prints what it reads. */
public class Echo {
  public static class Source extends SourceConnector {
    private Map<String, String> settings;

    @Override public void start(Map<String, String> settings) { this.settings = settings; }
    @Override public List<Map<String, String>> taskConfigs(int most) { return List.of(settings); }
    @Override public Class<? extends Task> taskClass() { return Sender.class; }
    @Override public ConfigDef config() { return new ConfigDef(); }
    @Override public String version() { return "1"; }
    @Override public void stop() {}
  }

  public static class Sender extends SourceTask {
    private List<SourceRecord> unsent;

    @Override
    public void start(Map<String, String> settings) {
      String topic = settings.get("topic");
      // With a source offset, so that the worker writes to its offsets topic too.
      unsent = List.of(new SourceRecord(Map.of("topic", topic), Map.of("sent", true), topic, Schema.STRING_SCHEMA, "hello"));
    }

    @Override
    public List<SourceRecord> poll() throws InterruptedException {
      List<SourceRecord> batch = unsent;
      unsent = null;
      if (batch == null) Thread.sleep(200);
      return batch;
    }

    @Override public String version() { return "1"; }
    @Override public void stop() {}
  }

  public static class Sink extends SinkConnector {
    @Override public void start(Map<String, String> settings) {}
    @Override public List<Map<String, String>> taskConfigs(int most) { return List.of(Map.of()); }
    @Override public Class<? extends Task> taskClass() { return Printer.class; }
    @Override public ConfigDef config() { return new ConfigDef(); }
    @Override public String version() { return "1"; }
    @Override public void stop() {}
  }

  public static class Printer extends SinkTask {
    @Override
    public void put(Collection<SinkRecord> records) {
      for (SinkRecord record : records) System.out.println("received " + record.value());
    }

    @Override public void start(Map<String, String> settings) {}
    @Override public String version() { return "1"; }
    @Override public void stop() {}
  }
}
