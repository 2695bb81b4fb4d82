package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecomposeCommandTest {
    /** Three unit cubes in an L, whose hull adds half a cube. */
    private static final String ELL = """
            v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0
            v 0 0 1\nv 2 0 1\nv 2 1 1\nv 1 1 1\nv 1 2 1\nv 0 2 1
            f 6 5 4 3 2 1\nf 7 8 9 10 11 12
            f 1 2 8 7\nf 2 3 9 8\nf 3 4 10 9\nf 4 5 11 10\nf 5 6 12 11\nf 6 1 7 12
            """;

    @TempDir
    private Path folder;

    private Path mesh;

    @BeforeEach
    void saveTheMesh() throws IOException {
        mesh = Files.writeString(folder.resolve("ell.obj"), ELL);
    }

    @Test
    void anEllIsTwoFullBoxes() throws IOException {
        JsonNode report = firn("decompose", mesh, "--resolution", 16, "--json").json();

        assertThat(report.get("parts").intValue()).isEqualTo(2);
        assertThat(report.get("meshVolume").doubleValue()).isCloseTo(3, withinPercentage(1));
        assertThat(report.get("volume").doubleValue()).isCloseTo(3, withinPercentage(2));
        assertThat(report.get("details"))
                .hasSize(2)
                .allMatch(part -> part.get("fill").doubleValue() > 0.97);
    }

    @Test
    void oneHullIsSixSeventhsFull() {
        assertThat(firn("decompose", mesh, "--max-hulls", 1, "--resolution", 32).out())
                .contains("parts 1, volume 3.500, mesh volume 3.000")
                .containsPattern("8[5-7]%");
    }

    @Test
    void bothKindsOfFileReadBackWithTheMeshsVolume() throws IOException {
        Path scene = folder.resolve("parts.JSON");
        Path obj = folder.resolve("parts.obj");
        firn("decompose", mesh, "--resolution", 16, "--out", scene);
        firn("decompose", mesh, "--resolution", 16, "--out", obj);

        assertThat(firn("run", scene, "--ticks", 1, "--json")
                        .json()
                        .at("/bodies/0/mass")
                        .doubleValue())
                .isCloseTo(3000, withinPercentage(2));
        assertThat(firn("decompose", obj, "--resolution", 16, "--json")
                        .json()
                        .get("meshVolume")
                        .doubleValue())
                .isCloseTo(3, withinPercentage(2));
    }

    @Test
    void badInputIsRefusedAndTheMeshIsKept() throws IOException {
        Path line = Files.writeString(folder.resolve("line.obj"), "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n");

        firn("decompose", mesh, "--max-hulls", 0).assertRefused("--max-hulls");
        firn("decompose", mesh, "--concavity", "NaN").assertRefused("--concavity");
        firn("decompose", mesh, "--out", folder.resolve("parts.stl")).assertRefused("must end in .json or .obj");
        firn("decompose", mesh, "--out", mesh).assertRefused("would overwrite the mesh");
        firn("decompose", folder.resolve("absent.obj")).assertRefused("no such file");
        firn("decompose", folder.resolve("ell.stl")).assertRefused("a mesh must be");
        firn("decompose", line).assertRefused("line.obj: ");
        assertThat(mesh).hasContent(ELL);
    }
}
