import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.BufferedOutputStream;
import java.io.PrintStream;

/** One kind of question for Kafka's own classes. Reads JSON values and prints one line of JSON for each. */
public interface Oracle {
    /** Returns anything that Jackson can write. A refusal by Kafka is an answer; an exception is a broken test. */
    Object answer(JsonNode question) throws Exception;

    static void main(String[] args) throws Exception {
        // Escaped output carries lone surrogates, and does not depend on the platform's charset.
        ObjectMapper json = JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
        Oracle oracle = (Oracle) Class.forName(args[0]).getDeclaredConstructor().newInstance();
        PrintStream answers = new PrintStream(new BufferedOutputStream(System.out));
        System.setOut(System.err);
        var questions = json.readerFor(JsonNode.class).<JsonNode>readValues(System.in);
        while (questions.hasNext()) {
            answers.println(json.writeValueAsString(oracle.answer(questions.next())));
        }
        answers.flush();
    }
}
