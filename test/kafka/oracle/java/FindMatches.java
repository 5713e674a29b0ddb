import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;

/** The groups of every match of a pattern in a text, or the first line of the syntax error. */
public class FindMatches implements Oracle {
    @Override
    public Object answer(JsonNode question) {
        try {
            Matcher matcher = Pattern.compile(question.get("pattern").asText()).matcher(question.get("text").asText());
            List<List<String>> matches = new ArrayList<>();
            while (matcher.find()) {
                matches.add(IntStream.rangeClosed(0, matcher.groupCount()).mapToObj(matcher::group).toList());
            }
            return matches;
        } catch (PatternSyntaxException refusal) {
            return refusal.getDescription() + " at " + refusal.getIndex();
        } catch (NullPointerException | IndexOutOfBoundsException crash) {
            return "Java crashes";
        }
    }
}
