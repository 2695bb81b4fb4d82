package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.ShapeType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShapeKeysTest {
    @ParameterizedTest
    @EnumSource
    void everyTypeOfShapeHasAKeyInSceneFiles(ShapeType type) {
        assertThat(ShapeReader.KEYS.names()).contains(Value.wordFor(type));
    }
}
