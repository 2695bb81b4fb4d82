package dev.firn.viewer.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.glfw.GLFW;

/** Keys are known by their places. Help writes one as its legend on a US keyboard, in braces, and a person is shown its legend on theirs. */
public final class KeyNames {
    private static final Pattern PLACE = Pattern.compile("\\{(.)}");

    private KeyNames() {}

    /** GLFW must be running. Its code for such a key is the legend's own. */
    public static String localise(String text) {
        return PLACE.matcher(text).replaceAll(place -> {
            String name = GLFW.glfwGetKeyName(place.group(1).charAt(0), 0);
            return Matcher.quoteReplacement(name == null ? place.group(1) : capital(name));
        });
    }

    /** Letter by letter, since a whole word's rules would make two of ß. */
    private static String capital(String name) {
        return Character.toString(Character.toUpperCase(name.codePointAt(0)));
    }
}
