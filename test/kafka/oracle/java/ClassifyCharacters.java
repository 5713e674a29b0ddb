import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** What the JDK knows of characters. A question with codes sets the characters that later questions are about. */
public class ClassifyCharacters implements Oracle {
    private final List<String> characters = new ArrayList<>();

    @Override
    public Object answer(JsonNode question) {
        if (question.has("pattern")) return edges(question.get("pattern").asText());
        if (question.has("codes")) {
            question.get("codes").forEach(code -> characters.add(Character.toString(code.asInt())));
            return characters.stream().map(ClassifyCharacters::cases).toList();
        }
        return Arrays.stream(Character.UnicodeScript.values()).map(Enum::name).toList();
    }

    private static List<Object> cases(String character) {
        int code = character.codePointAt(0);
        return List.of(
            Character.toLowerCase(code), Character.toUpperCase(code),
            character.toLowerCase(Locale.ENGLISH), character.toUpperCase(Locale.ENGLISH));
    }

    /** The characters at which matching starts or stops, or null where the pattern is refused. */
    private List<Integer> edges(String pattern) {
        try {
            Matcher matcher = Pattern.compile(pattern).matcher("");
            List<Integer> edges = new ArrayList<>();
            for (String character : characters) {
                if (matcher.reset(character).matches() != (edges.size() % 2 == 1)) edges.add(character.codePointAt(0));
            }
            return edges;
        } catch (PatternSyntaxException refusal) {
            return null;
        }
    }
}
