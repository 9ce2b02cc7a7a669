package dev.doorbuster.system;

import static dev.doorbuster.system.SystemTest.PROJECT;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * The tables of docs/settings.md come from the settings classes, through the metadata that Spring Boot's configuration
 * processor writes beside each module's classes. This needs no stack.
 */
class SettingsPageTest {
    private static final String MARK = "<!-- SettingsPageTest writes the rest of this page. -->\n";
    private static final String TABLE = "| Variable | Default | Meaning |\n|---|---|---|\n";
    private static final String QUEUE = "dev.doorbuster.common.batch.Batcher$Bounds";
    private static final Map<String, String> HEADINGS =
            Map.of("common/core", "All five programs", "common/service", "The four services");

    @Test
    void thePageSaysWhatTheClassesDo() throws IOException {
        var page = PROJECT.resolve("docs/settings.md");
        var text = Files.readString(page);
        var expected = text.substring(0, text.indexOf(MARK)) + MARK + modules() + queues();
        if (Boolean.getBoolean("rewrite")) Files.writeString(page, expected);

        assertThat(page)
                .as("If a setting was meant to change, run: ./doorbuster test -Dtest=SettingsPageTest -Drewrite=true")
                .hasContent(expected);
    }

    private static String modules() throws IOException {
        var configured = new HashMap<String, Map<String, String>>();
        for (var module : ArchitectureTest.MODULES) configured.put(module, valuesInYaml(module));

        var text = new StringBuilder();
        var listed = new HashSet<String>();
        for (var module : ArchitectureTest.MODULES) {
            text.append("\n## %s\n\n".formatted(HEADINGS.getOrDefault(module, module)) + TABLE);
            for (var setting : settingsOf(module)) {
                var name = setting.path("name").asString();
                if (!listed.add(name)) continue;
                var meaning = setting.path("description").asString("");
                assertThat(meaning).as("The @param of %s", name).isNotBlank();
                text.append(
                        setting.path("type").asString().equals(QUEUE)
                                ? row(name + ".…", "[A queue](#queues)", meaning)
                                : row(name, defaults(setting, module, configured), meaning));
            }
        }
        return text.toString();
    }

    private static List<JsonNode> settingsOf(String module) {
        var metadata = PROJECT.resolve(module + "/target/classes/META-INF/spring-configuration-metadata.json");
        return JsonMapper.shared()
                .readTree(metadata)
                .path("properties")
                .valueStream()
                .sorted(Comparator.comparing(setting -> setting.path("name").asString()))
                .toList();
    }

    /** A module's YAML outranks its class, and each program may have a value of its own. */
    private static String defaults(JsonNode setting, String module, Map<String, Map<String, String>> configured) {
        var name = setting.path("name").asString();
        var declared = setting.path("defaultValue").asString("");
        var value = configured.get(module).getOrDefault(name, declared);
        var values = new ArrayList<String>();
        if (!value.isEmpty()) values.add(code(value));
        for (var other : ArchitectureTest.MODULES) {
            var own = configured.get(other).get(name);
            if (own != null && !other.equals(module)) values.add(code(own) + " in " + other);
        }
        return !value.isEmpty() || values.size() < 2 ? String.join("; ", values) : "Each program's own";
    }

    private static Map<String, String> valuesInYaml(String module) throws IOException {
        var values = new HashMap<String, String>();
        try (var files = Files.newDirectoryStream(
                PROJECT.resolve(module + "/src/main/resources"), "{application,doorbuster-*}.yml")) {
            for (Path file : files) {
                try (var documents =
                        YAMLMapper.shared().readerFor(JsonNode.class).<JsonNode>readValues(file)) {
                    documents.forEachRemaining(document -> flatten("", document, values));
                }
            }
        }
        return values;
    }

    private static void flatten(String name, JsonNode node, Map<String, String> values) {
        if (node.isValueNode()) values.put(name, node.asString());
        node.forEachEntry((key, child) -> flatten(name.isEmpty() ? key : name + "." + key, child, values));
    }

    /** The processor does not look into a record that many settings share, so its source is read. */
    private static String queues() throws IOException {
        var source =
                Files.readString(PROJECT.resolve("common/core/src/main/java/dev/doorbuster/common/batch/Batcher.java"));
        var rows = Pattern.compile("@DefaultValue\\(\"(.+)\"\\) \\w+ (\\w+)")
                .matcher(source)
                .results()
                .map(part -> row(
                        "…." + part.group(2).replaceAll("[A-Z]", "-$0"),
                        code(part.group(1)),
                        source.split("@param " + part.group(2) + " ", 2)[1].split("\\s+\\*(/| @)", 2)[0]));
        return Stream.concat(Stream.of("\n## Queues\n\nEach queue above has these settings.\n\n" + TABLE), rows)
                .collect(joining());
    }

    private static String row(String name, String value, String javadoc) {
        var meaning = javadoc.replaceAll("\\{@code (.+?)}", "`$1`").replaceAll("\\s+(\\* )?\\s*", " ");
        var sentence = meaning.substring(0, 1).toUpperCase(Locale.ROOT) + meaning.substring(1);
        return "| %s | %s | %s |\n".formatted(variable(name), value, sentence);
    }

    private static String code(String value) {
        return value.matches("\\$\\{.+}") ? variable(value.substring(2, value.length() - 1)) : "`" + value + "`";
    }

    private static String variable(String name) {
        return "`" + name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_") + "`";
    }
}
