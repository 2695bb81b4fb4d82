package dev.firn.golden;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.firn.cli.Firn;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * What a script may rely on in a command line's result: its exit code, the flags and commands in its help, the keys and types of its
 * JSON, and the columns of its CSV. A contract file has each command line after a {@code $}, and its facts below it.
 */
final class CommandFacts {
    private static final String PROMPT = "$ firn ";

    /** In a command line, this stands for a folder to write in. */
    private static final String SCRATCH = "{scratch}";

    private static final Pattern FLAG = Pattern.compile("(?m)^ {2}(?:-\\w,| {3}) (--[\\w-]+=?)");
    private static final Pattern COMMAND = Pattern.compile("(?m)^ {2}([a-z]+) {2,}\\S");

    private CommandFacts() {}

    /** Given a contract file and an empty folder, prints the file with the facts of the Firn on the class path. */
    public static void main(String[] args) throws IOException {
        for (String command : read(Path.of(args[0])).keySet()) {
            System.out.println(PROMPT + command);
            of(command, Path.of(args[1])).forEach(System.out::println);
        }
    }

    static Map<String, List<String>> read(Path contract) throws IOException {
        Map<String, List<String>> facts = new LinkedHashMap<>();
        List<String> section = new ArrayList<>();
        for (String line : Files.readAllLines(contract)) {
            if (line.startsWith(PROMPT)) {
                section = new ArrayList<>();
                facts.put(line.substring(PROMPT.length()), section);
            } else {
                section.add(line);
            }
        }
        return facts;
    }

    static Set<String> of(String command, Path scratch) throws IOException {
        String[] arguments = Arrays.stream(command.split(" "))
                .map(word -> word.replace(SCRATCH, scratch.toString()))
                .toArray(String[]::new);
        StringWriter out = new StringWriter();
        Set<String> facts = new TreeSet<>();
        facts.add("exit code " + Firn.run(new PrintWriter(out), new PrintWriter(new StringWriter()), arguments));
        for (String argument : arguments) {
            if (argument.equals("--help")) {
                FLAG.matcher(out.toString()).results().forEach(flag -> facts.add("flag " + flag.group(1)));
                COMMAND.matcher(out.toString()).results().forEach(name -> facts.add("command " + name.group(1)));
            } else if (argument.equals("--json")) {
                addKeys("key ", out.toString(), facts);
            } else if (argument.endsWith(".jsonl")) {
                addKeys("line's key ", Files.readString(Path.of(argument)), facts);
            } else if (argument.endsWith(".csv")) {
                facts.add("columns " + Files.readAllLines(Path.of(argument)).get(0));
            }
        }
        return facts;
    }

    /** A null may become a value, so it promises only its key. The names that {@code scenes} lists are arguments of other commands. */
    private static void addKeys(String label, String json, Set<String> facts) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                String path = pathOf(parser.getParsingContext());
                if (token == JsonToken.FIELD_NAME) {
                    facts.add(label + path);
                } else if (path.equals(".scenes[]") && token.isScalarValue()) {
                    facts.add("scene " + parser.getText());
                } else if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                    String type = token.isNumeric() ? "a number" : token.isBoolean() ? "a boolean" : "a string";
                    facts.add(label + path + " is " + type);
                }
            }
        }
    }

    private static String pathOf(JsonStreamContext context) {
        return context.inRoot()
                ? ""
                : pathOf(context.getParent()) + (context.inArray() ? "[]" : "." + context.getCurrentName());
    }
}
