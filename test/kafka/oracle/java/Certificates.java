import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.Map;
import javax.net.ssl.SSLSession;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.apache.kafka.common.security.auth.SslAuthenticationContext;
import org.apache.kafka.common.security.authenticator.DefaultKafkaPrincipalBuilder;
import org.apache.kafka.common.security.ssl.SslPrincipalMapper;

/** The name that Kafka gives the holder of `pem` or, where `ca` is given too, whether Java lets it log in. */
public class Certificates implements Oracle {
    public Object answer(JsonNode question) throws Exception {
        X509Certificate certificate = read(question.get("pem"));
        return question.has("ca") ? trust(certificate, read(question.get("ca"))) : Map.of("name", name(certificate));
    }

    private static String name(X509Certificate certificate) {
        SSLSession session = (SSLSession) Proxy.newProxyInstance(
            null, new Class<?>[] {SSLSession.class}, (proxy, method, args) -> certificate.getSubjectX500Principal());
        return new DefaultKafkaPrincipalBuilder(null, SslPrincipalMapper.fromRules("DEFAULT"))
            .build(new SslAuthenticationContext(session, InetAddress.getLoopbackAddress(), "SSL"))
            .getName();
    }

    private static Object trust(X509Certificate certificate, X509Certificate ca) throws Exception {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setCertificateEntry("ca", ca);
        TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
        factory.init(store);
        try {
            ((X509TrustManager) factory.getTrustManagers()[0]).checkClientTrusted(new X509Certificate[] {certificate}, "EC");
            return Map.of("accepted", true);
        } catch (CertificateException refusal) {
            return Map.of("accepted", false, "says", refusal.getMessage());
        }
    }

    private static X509Certificate read(JsonNode pem) throws CertificateException {
        var bytes = new ByteArrayInputStream(pem.asText().getBytes(StandardCharsets.US_ASCII));
        return (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(bytes);
    }
}
