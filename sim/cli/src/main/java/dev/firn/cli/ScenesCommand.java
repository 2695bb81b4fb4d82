package dev.firn.cli;

import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "scenes", description = "List the built-in scenes.")
final class ScenesCommand implements Callable<Integer> {
    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        List<SceneDef> scenes = Scenes.builtIn();
        TextTable table = new TextTable(2, "scene", "contents", "ticks");
        scenes.forEach(scene -> table.row(scene.name(), scene.description(), Integer.toString(scene.defaultTicks())));
        List<Report> details = scenes.stream()
                .map(scene -> new Report()
                        .put("name", scene.name())
                        .put("description", scene.description())
                        .put("ticks", scene.defaultTicks()))
                .toList();
        Report report = new Report()
                .put("scenes", scenes.stream().map(SceneDef::name).toList())
                .put("details", details);
        output.report(report, table.toString());
        return ExitCode.OK;
    }
}
