import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Date;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.security.auth.Subject;
import javax.security.auth.callback.CallbackHandler;
import javax.security.auth.kerberos.KerberosPrincipal;
import javax.security.auth.kerberos.KerberosTicket;
import javax.security.auth.login.Configuration;
import javax.security.auth.spi.LoginModule;
import javax.security.sasl.SaslServer;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.apache.kafka.common.security.authenticator.SaslClientAuthenticator;
import org.apache.kafka.common.security.authenticator.SaslServerAuthenticator;
import org.apache.kafka.common.security.kerberos.KerberosLogin;
import org.apache.kafka.common.security.oauthbearer.internals.expiring.ExpiringCredential;
import org.apache.kafka.common.security.oauthbearer.internals.expiring.ExpiringCredentialRefreshConfig;
import org.apache.kafka.common.security.oauthbearer.internals.expiring.ExpiringCredentialRefreshingLogin;
import org.apache.kafka.common.utils.Time;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.slf4j.helpers.NOPLogger;
import sun.misc.Unsafe;

/** When Kafka would renew a ticket, a token and a session that begin at time 0, with the {"draw"} that {"seed"} gives. */
public class PlanRenewal implements Oracle {
    private static final Time STOPPED_CLOCK = stub(Time.class, Map.of("milliseconds", 0L, "nanoseconds", 0L, "hiResClockMs", 0L));

    /** KerberosLogin decides inside its thread, and tells only its log. */
    private final BlockingQueue<Object> decisions = new LinkedBlockingQueue<>();

    public PlanRenewal() {
        var appender = new AbstractAppender("decisions", null, null, true, null) {
            public void append(LogEvent event) {
                String text = event.getMessage().getFormattedMessage();
                if (text.contains("sleeping until")) decisions.add(((Date) event.getMessage().getParameters()[1]).getTime());
                if (text.contains("exiting refresh thread")) decisions.add("never");
            }
        };
        appender.start();
        Logger log = (Logger) LogManager.getLogger(KerberosLogin.class);
        log.addAppender(appender);
        log.setAdditive(false);
        log.setLevel(Level.INFO);
    }

    public Object answer(JsonNode question) throws Exception {
        long seed = question.get("seed").asLong();
        for (Class<?> type : new Class<?>[] {KerberosLogin.class, ExpiringCredentialRefreshingLogin.class, SaslClientAuthenticator.class}) {
            ((Random) field(type, "RNG").get(null)).setSeed(seed);
        }
        long session = session(question);
        Map<String, Object> times = Map.of("ticket", ticket(question), "token", token(question), "session", session, "reauthentication", reauthentication(session));
        return new TreeMap<>(Map.of("draw", new Random(seed).nextDouble(), "times", new TreeMap<>(times)));
    }

    private Object ticket(JsonNode question) throws Exception {
        String entry = "PlanRenewal$IssueTicket required serviceName=kafka lifeMs=\"" + question.get("lifeMs") + "\";";
        Configuration jaas = JaasContext.loadClientContext(Map.of("sasl.jaas.config", new Password(entry))).configuration();
        KerberosLogin login = new KerberosLogin();
        field(KerberosLogin.class, "time").set(login, STOPPED_CLOCK);
        login.configure(Map.of(
            "sasl.kerberos.ticket.renew.window.factor", question.get("factor").asDouble(),
            "sasl.kerberos.ticket.renew.jitter", question.get("jitter").asDouble(),
            "sasl.kerberos.min.time.before.relogin", question.get("minWaitMs").asLong()), "KafkaClient", jaas, new KerberosLogin.DefaultLoginCallbackHandler());
        login.login();
        Object decision = decisions.take();
        login.close();
        decisions.clear();
        return decision;
    }

    private static Object token(JsonNode question) throws Exception {
        var config = new ExpiringCredentialRefreshConfig(Map.of(
            "sasl.login.refresh.window.factor", question.get("factor").asDouble(),
            "sasl.login.refresh.window.jitter", question.get("jitter").asDouble(),
            "sasl.login.refresh.min.period.seconds", (short) (question.get("minWaitMs").asLong() / 1000),
            "sasl.login.refresh.buffer.seconds", (short) (question.get("bufferMs").asLong() / 1000)), true);
        var login = new ExpiringCredentialRefreshingLogin("KafkaClient", Configuration.getConfiguration(), config, null, PlanRenewal.class) {
            public ExpiringCredential expiringCredential() {
                return stub(ExpiringCredential.class, Map.of("startTimeMs", 0L, "expireTimeMs", question.get("lifeMs").asLong()));
            }
        };
        field(ExpiringCredentialRefreshingLogin.class, "expiringCredential").set(login, login.expiringCredential());
        return method(ExpiringCredentialRefreshingLogin.class, "refreshMs", long.class).invoke(login, 0L);
    }

    private static long session(JsonNode question) throws Exception {
        Object info = reauthInfo(SaslServerAuthenticator.class, Map.of(
            "time", STOPPED_CLOCK,
            "saslMechanism", "OAUTHBEARER",
            "saslServer", stub(SaslServer.class, Map.of("getNegotiatedProperty", question.get("lifeMs").asLong())),
            "connectionsMaxReauthMsByMechanism", Map.of("OAUTHBEARER", question.get("maxSessionMs").asLong())));
        return (long) method(info.getClass(), "calcCompletionTimesAndReturnSessionLifetimeMs").invoke(info);
    }

    private static long reauthentication(long session) throws Exception {
        Object info = reauthInfo(SaslClientAuthenticator.class, Map.of("log", NOPLogger.NOP_LOGGER));
        field(info.getClass(), "positiveSessionLifetimeMs").set(info, session);
        method(info.getClass(), "setAuthenticationEndAndSessionReauthenticationTimes", long.class).invoke(info, 0L);
        return (long) field(info.getClass(), "clientSessionReauthenticationTimeNanos").get(info) / 1_000_000;
    }

    /** The authenticator's constructor wants a connection, so it is skipped. */
    private static Object reauthInfo(Class<?> type, Map<String, Object> fields) throws Exception {
        Object authenticator = ((Unsafe) field(Unsafe.class, "theUnsafe").get(null)).allocateInstance(type);
        for (var entry : fields.entrySet()) field(type, entry.getKey()).set(authenticator, entry.getValue());
        var constructor = Class.forName(type.getName() + "$ReauthInfo").getDeclaredConstructor(type);
        constructor.setAccessible(true);
        return constructor.newInstance(authenticator);
    }

    private static Field field(Class<?> type, String name) throws Exception {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Method method(Class<?> type, String name, Class<?>... parameters) throws Exception {
        Method method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    private static <T> T stub(Class<T> type, Map<String, Object> results) {
        return type.cast(Proxy.newProxyInstance(PlanRenewal.class.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> results.get(method.getName())));
    }

    /** Stands where the KDC would, so that a ticket can have any lifetime. */
    public static class IssueTicket implements LoginModule {
        public void initialize(Subject subject, CallbackHandler handler, Map<String, ?> shared, Map<String, ?> options) {
            var kdc = new KerberosPrincipal("krbtgt/EXAMPLE.COM@EXAMPLE.COM");
            Date start = new Date(0);
            Date end = new Date(Long.parseLong((String) options.get("lifeMs")));
            subject.getPrivateCredentials().add(new KerberosTicket(new byte[1], kdc, kdc, new byte[16], 17, null, start, start, end, null, null));
        }

        public boolean login() { return true; }
        public boolean commit() { return true; }
        public boolean abort() { return true; }
        public boolean logout() { return true; }
    }
}
