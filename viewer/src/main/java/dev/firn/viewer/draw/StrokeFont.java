package dev.firn.viewer.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Capitals and digits as pen strokes on a small grid, so that text needs no font file and is sharp at any size. */
final class StrokeFont {
    static final int WIDTH = 4;
    static final int HEIGHT = 6;
    static final double ADVANCE = 5.9;
    static final double WEIGHT = 1.0;

    record Stroke(int x0, int y0, int x1, int y1) {}

    /** A character, then its pen paths. A path is a run of points, each an x digit and a y digit from the top left. */
    private static final String PATHS = """
            0 103041453616050110
            1 112026 1636
            2 01103041420646
            3 01103041423323 334445361605
            4 36300444
            5 400002324345361605
            6 30100105163645443303
            7 004016
            8 13020110304142331304051636454433
            9 16364541301001021343
            A 062046 1434
            B 06003041423303 3344453606
            C 4130100105163645
            D 00304145360600
            E 40000646 0333
            F 400006 0333
            G 41301001051636454323
            H 0006 4046 0343
            I 2026 1030 1636
            J 4045361605
            K 0006 401346 0313
            L 000646
            M 0600234046
            N 06004640
            O 103041453616050110
            P 06003041423303
            Q 103041453616050110 2446
            R 06003041423303 2346
            S 413010010213334445361605
            T 0040 2026
            U 000516364540
            V 002640
            W 0016233640
            X 0046 4006
            Y 002340 2326
            Z 00400646
            : 2222 2525
            . 2626
            - 1333
            , 2517
            ; 2222 2517
            / 4006
            ( 30222436
            ) 10222416
            [ 30101636
            ] 10303616
            " 1011 3031
            ' 2021
            % 4006 0101 4545
            + 0343 2125
            = 0242 0444
            ? 011030412324 2626
            ! 2024 2626
            _ 0646
            # 1016 3036 0242 0444
            < 410345
            > 014305
            """;

    private static final Map<Character, List<Stroke>> GLYPHS =
            PATHS.lines().collect(Collectors.toUnmodifiableMap(line -> line.charAt(0), StrokeFont::parse));

    private StrokeFont() {}

    static List<Stroke> strokes(char character) {
        return GLYPHS.getOrDefault(Character.toUpperCase(character), List.of());
    }

    private static List<Stroke> parse(String line) {
        List<Stroke> strokes = new ArrayList<>();
        for (String path : line.substring(2).split(" ", -1)) {
            int[] digits = path.chars().map(digit -> digit - '0').toArray();
            for (int i = 0; i + 3 < digits.length; i += 2) {
                strokes.add(new Stroke(digits[i], digits[i + 1], digits[i + 2], digits[i + 3]));
            }
        }
        return List.copyOf(strokes);
    }
}
