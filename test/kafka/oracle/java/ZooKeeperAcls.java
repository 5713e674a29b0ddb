import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import kafka.zk.ZkData;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.data.ACL;
import scala.jdk.javaapi.CollectionConverters;

/** What Kafka 3 lets anyone do with a node, and the roots that its migration tool walks. */
public class ZooKeeperAcls implements Oracle {
    @Override
    public Object answer(JsonNode question) {
        var acls = ZkData.defaultAcls(question.get("secure").asBoolean(), question.get("path").asText());
        int world = CollectionConverters.asJava(acls).stream()
            .filter(acl -> acl.getId().equals(ZooDefs.Ids.ANYONE_ID_UNSAFE))
            .mapToInt(ACL::getPerms)
            .sum();
        return Map.of(
            "world", Map.of(0, "none", ZooDefs.Perms.READ, "read", ZooDefs.Perms.ALL, "all").get(world),
            "sensitive", CollectionConverters.asJava(ZkData.SensitiveRootPaths()),
            "migrated", CollectionConverters.asJava(ZkData.SecureRootPaths()));
    }
}
