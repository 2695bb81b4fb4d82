package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.firn.scenes.SceneException;
import java.io.IOException;
import java.nio.file.Files;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bad file is refused in one line that gives the place, the thing and the cause. */
class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'restitusion': 1             | unknown key 'restitusion' in body 'ball'; did you mean 'restitution'?
            'linear_damping': 1          | unknown key 'linear_damping' in body 'ball'; did you mean 'linearDamping'?
            'mass': 1, 'MASS': 2         | 'mass' in body 'ball' is given twice; the first is on line 3
            'density': 1, 'mass': 2      | body 'ball' has both 'density' and 'mass'; keep one
            'parts': []                  | body 'ball' has both 'shape' and 'parts'; keep one
            'mass': '2'                  | 'mass' in body 'ball' must be a finite number, but was the text '2'
            'mass': NaN                  | 'mass' in body 'ball' must be a finite number, but was NaN
            'mass': 1e999                | 'mass' in body 'ball' must be a finite number, but was Infinity
            'mass': -2                   | 'mass' in body 'ball': mass must be positive and finite, but was -2
            'position': [1, 2]           | 'position' in body 'ball' must be a list of 3 numbers, [x, y, z], but was a list of 2
            'position': [1, null, 2]     | item 2 of 'position' in body 'ball' must be a finite number, but was null
            'rotation': [0, 0, 0, 0]     | 'rotation' in body 'ball': rotation must be a finite quaternion other than zero
            'sensor': 1                  | 'sensor' in body 'ball' must be true or false, but was 1
            'layer': 4294967296          | 'layer' in body 'ball' must be a whole number from -2147483648 to 4294967295
            'type': 'statik'             | 'type' in body 'ball' cannot be 'statik'; did you mean 'static'?
            'type': 'rigid'              | 'type' in body 'ball' cannot be 'rigid'; the choices are 'static', 'dynamic', 'kinematic'
            'mass': 1 'friction': 1      | not valid JSON: Unexpected character
            """)
    void aBadKeyOfABodyIsToldWithItsLine(String keys, String message) {
        assertRefused("{'bodies': [\n{'shape': {'sphere': 1},\n" + keys + ",\n'name': 'ball'}]}", 3, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'sphere': -0.5}                  | 'sphere' in body 1: radius must be positive and finite, but was -0.5
            {}                                | 'shape' in body 1 must have exactly one key
            {'sphere': 1, 'box': [1, 1, 1]}   | 'shape' in body 1 must have exactly one key
            {'capsule': {'radius': 1}}        | 'capsule' in body 1 needs 'halfHeight'
            {'hull': {'points': [[0,0,0], [1,0,0], [0,0,1], [1,0,1]]}} | 'hull' in body 1: hull points must be spread in three dimensions
            {'scale': 2}                      | 'shape' in body 1 must have exactly one key
            {'sphere': 1, 'scale': [1, 0, 1]} | 'scale' in body 1:
            {'mesh': {'file': 'a.glb'}}       | 'file' in body 1 must be the path of an OBJ file
            {'mesh': {'file': 'a.obj'}}       | 'file' in body 1: a.obj: the file has no faces
            {'mesh': {'vertices': [[0,0,0], [1,0,0], [0,1,0]], 'triangles': [[1,2,3]]}} | item 3 of item 1 of 'triangles' in body 1 must be a whole number from 0 to 2, but was 3
            {'mesh': {'vertices': [[0,0,0], [1,0,0], [0,1,0]], 'triangles': [[0,1,2]], 'materials': [{}]}} | 'materials' in body 1 is for triangles, but this mesh becomes hulls
            {'heightfield': {}}               | 'heightfield' in body 1 needs a body whose 'type' is 'static' or 'kinematic'
            'box'                             | 'shape' in body 1 must be an object in { }, but was the text 'box'
            """)
    void aBadShapeIsToldWithItsLine(String shape, String message) {
        assertRefused("{'bodies': [\n{'shape': " + shape + "}]}", 2, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'tick': 1, 'body': 'bal', 'remove': true}              | action 2 is for 'bal', but no body has that name; did you mean 'ball'?
            {'tick': 9, 'body': 'ball', 'force': [1, 0, 0]}         | action 2 is for 'ball' at tick 9, but action 1 on line 2 has removed it at tick 9
            {'tick': -1, 'body': 'ball', 'remove': true}            | 'tick' in action 2 must be a whole number from 0
            {'tick': 1.5, 'body': 'ball', 'remove': true}           | 'tick' in action 2 must be a whole number from 0
            {'tick': 1, 'every': 0, 'body': 'ball'}                 | 'every' in action 2 must be a whole number from 1
            {'tick': 1, 'every': 2, 'body': 'ball', 'remove': true} | action 2 has both 'remove' and 'every'
            {'body': 'ball', 'remove': true}                        | action 2 needs 'tick'
            {'tick': 1, 'body': 'ball'}                             | action 2 does nothing
            {'tick': 1, 'body': 'ball', 'at': [0, 0, 0]}            | 'at' in action 2 is where an impulse acts, but there is no 'impulse'
            {'tick': 1, 'body': 'ball', 'rotation': [0, 0, 0, 0]}   | 'rotation' in action 2: rotation must be
            """)
    void aBadActionIsToldBeforeTheRunStarts(String action, String message) {
        assertRefused(
                "{'bodies': [{'name': 'ball', 'shape': {'sphere': 1}}], 'actions': [\n"
                        + "{'tick': 9, 'body': 'ball', 'remove': true},\n" + action + "]}",
                3,
                message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            // nothing                                  | the file is empty
            []                                          | the scene must be an object in { }, but was a list of 0
            {}                                          | the scene needs 'bodies'
            {'bodies': []} {}                           | there is more text after the end of the scene
            {'bodies': [                                | not valid JSON: the file ends too soon
            {'cloth': [], 'version': 2}                 | the file is of version 2, but this Firn reads up to version 1
            {'bodies': [], 'joints': [{}]}              | joint 1 needs 'type'
            {'bodies': [], 'world': {'substeps': 0}}    | 'substeps' in the world: substeps must be
            {'bodies': [], 'world': {'substeps': 2.5}}  | 'substeps' in the world must be a whole number, but was 2.5
            {'bodies': [{}]}                            | body 1 needs 'shape'
            {'bodies': [{'name': ''}]}                  | 'name' in body 1 must be at least one character
            {'bodies': [{'parts': []}]}                 | body 1: the number of parts must be 1 or more
            {'bodies': [{'parts': [{'mass': 1}]}]}      | unknown key 'mass' in part 1 of body 1
            {'bodies': [{'name': 'a\\nb', 'zz': 1}]}    | unknown key 'zz' in body 'a\\nb'
            """)
    void aBadSceneIsToldWithItsCause(String text, String message) {
        assertRefused(text, 1, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'heights': [[0, 0], [0]]                                  | 'heightfield' in body 1:
            'heights': [[0, 0], [0, 0]], 'holes': [[0, 1]]            | item 2 of item 1 of 'holes' in body 1 must be a whole number from 0 to 0
            'heights': [[0, 0], [0, 0]], 'materials': [{}]            | 'materials' in body 1 needs 'triangleMaterials' beside it
            'heights': [[0, 0], [0, 0]], 'materials': [{}], 'triangleMaterials': [0] | 'triangleMaterials' in body 1 must be a list of 2
            """)
    void aBadHeightfieldIsToldWithItsLine(String keys, String message) {
        assertRefused(
                "{'bodies': [{'type': 'static',\n'shape': {'heightfield': {'spacing': 1, " + keys + "}}}]}",
                2,
                message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'hinge'                      | 'type' in joint 1 cannot be 'hinge'
            'type': 'ball', 'a': 'dor'           | joint 1 is for 'dor', but no body has that name; did you mean 'door'?
            'type': 'ball', 'a': 'door'          | 'b' in joint 1 must be another body than 'a'
            'type': 'weld', 'limits': [0, 1]     | 'limits' in joint 1 does not go with the type 'weld'
            'type': 'revolute', 'limits': [1, 0] | 'limits' in joint 1: the limits of TURN_X must be in order
            'type': 'distance'                   | joint 1 needs 'anchorA'
            """)
    void aBadJointIsToldWithItsLine(String keys, String message) {
        assertRefused(
                "{'bodies': [{'name': 'door', 'shape': {'sphere': 1}}],\n'joints': [{'b': 'door', " + keys + "}]}",
                2,
                message);
    }

    @Test
    void twoBodiesCannotShareAName() {
        String body = "\n{'name': 'a', 'shape': {'sphere': 1}},";

        assertRefused("{'bodies': [" + body + body + "]}", 3, "body 'a' has the same name as the body on line 2");
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        assertRefused("[".repeat(100_000), 1, "brackets are nested deeper than the limit of 32");
    }

    @Property(seed = "7", tries = 1500)
    void aDamagedFileEitherBuildsOrIsRefusedInOneLine(
            @ForAll @IntRange(max = 1000) int place,
            @ForAll @IntRange(max = 12) int removed,
            @ForAll
                    @StringLength(max = 3)
                    @Chars({'{', '}', '[', ']', '"', ',', ':', '-', '0', '9', 'e', '/', '\\', '\n'})
                    String inserted)
            throws IOException {
        StringBuilder text = new StringBuilder(Files.readString(Samples.EXAMPLE));
        int start = place % text.length();
        text.replace(start, start + removed, inserted);

        Throwable refusal = catchThrowable(() -> Samples.read(text.toString()).build());

        if (refusal != null) {
            assertThat(refusal).isInstanceOf(SceneException.class).hasMessageMatching("s\\.json:\\d+: [^`\\n]+");
        }
    }

    private static void assertRefused(String text, int line, String message) {
        assertThatThrownBy(() -> Samples.read(text).build())
                .isInstanceOf(SceneException.class)
                .hasMessageStartingWith("s.json:" + line + ": " + message.replace('\'', '"'));
    }
}
