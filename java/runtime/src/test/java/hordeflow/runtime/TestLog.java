package hordeflow.runtime;

import hordeflow.runtime.host.HostLog;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

final class TestLog implements HostLog {
    private record Line(Level level, String text) {}

    private final List<Line> lines = new CopyOnWriteArrayList<>();

    @Override
    public void log(Level level, String message) {
        lines.add(new Line(level, message));
    }

    List<String> at(Level level) {
        return lines.stream()
                .filter(line -> line.level == level)
                .map(Line::text)
                .toList();
    }
}
