package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.LedgerOrders;
import hordeflow.runtime.wire.Tracking;
import hordeflow.runtime.wire.TrackingOrder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs tests/cause-cases.txt, which explains its own steps. The simulator is held to the same cases. */
class CauseCasesTest {
    private static final int Y = 64;

    private final Outbox outbox = new Outbox();
    private final CauseTracker causes =
            new CauseTracker(new BlockStates(new TestWorld(), outbox, new TestLog()), outbox);
    private long changesObserved;

    static List<Named<List<String>>> cases() throws IOException {
        List<Named<List<String>>> cases = new ArrayList<>();
        try (InputStream file = Objects.requireNonNull(CauseCasesTest.class.getResourceAsStream("/cause-cases.txt"))) {
            for (String line : new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                if (line.startsWith("case ")) {
                    cases.add(Named.of(line, new ArrayList<>()));
                } else if (!line.isBlank() && !line.startsWith("#")) {
                    cases.getLast().getPayload().add(line);
                }
            }
        }
        return cases;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theRuntimeTellsCausesAsEveryHostMust(List<String> steps) {
        if (!steps.getFirst().equals("start")) {
            causes.take(new LedgerOrders());
        }
        for (String step : steps) {
            List<String> sides = List.of(step.split(" -> "));
            String expected = sides.size() == 2 ? sides.getLast() : "";
            assertEquals(expected, run(List.of(sides.getFirst().split(" "))), step);
        }
    }

    private String run(List<String> words) {
        List<String> arguments = words.subList(1, words.size());
        switch (words.getFirst()) {
            case "start" -> {}
            case "wait" ->
                IntStream.range(0, Integer.parseInt(arguments.getFirst())).forEach(_ -> causes.startTick());
            case "observe" -> {
                changesObserved += outbox.send().ledger.changes.size();
                causes.observationSent();
            }
            case "orders" -> {
                return causesReportedBy(() -> causes.take(orders(arguments)));
            }
            case "stale" -> {
                return causes.hasUnseenChange(cell(arguments.getFirst())) ? "yes" : "no";
            }
            case "drop" -> {
                return askForDrops(cell(arguments.getFirst()));
            }
            default -> {
                return change(words.getFirst(), cell(arguments.getFirst()), cell(arguments.getLast()));
            }
        }
        return "";
    }

    private String change(String step, Cell acting, Cell changed) {
        String kind = step.replace("reshape-", "");
        int became = kind.equals(step) ? TestWorld.AIR : TestWorld.JOINED_FENCE;
        Runnable change = () -> {
            if (causes.caresAbout(changed.x, Y, 0)) {
                causes.blockChanging(changed.x, Y, 0, TestWorld.FENCE, became);
            }
        };
        TickRule rule = causes.ruleForTickAt(acting.x, Y, 0);
        if (kind.equals("tick") && rule == TickRule.POSTPONE) {
            return "postponed";
        }
        Runnable action = switch (kind) {
            case "edit", "dropping-edit" ->
                () -> causes.runOrder(acting, kind.equals("dropping-edit"), () -> {
                    change.run();
                    return true;
                });
            case "other" -> change;
            case "tick" -> rule == TickRule.RUN_AS_PHYSICS ? () -> causes.runAsPhysics(change) : change;
            case "snow" ->
                () -> {
                    causes.expectPrecipitationAt(changed.x, Y, 0);
                    change.run();
                };
            default -> throw new AssertionError("no such step: " + step);
        };
        String reported = causesReportedBy(action);
        return reported.isEmpty() ? "none" : reported;
    }

    private String causesReportedBy(Runnable action) {
        int before = outbox.draft().ledger.changes.size();
        action.run();
        return outbox.draft().ledger.changes.stream()
                .skip(before)
                .map(change -> change.cause.tag.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }

    private String askForDrops(Cell at) {
        int before = outbox.draft().ledger.withheld.size();
        boolean withheld = causes.withholdsDrops(at.x, at.y, at.z, TestWorld.DIRT);
        assertEquals(withheld ? 1 : 0, outbox.draft().ledger.withheld.size() - before, "drops reported");
        return withheld ? "withheld" : "drops";
    }

    private LedgerOrders orders(List<String> entries) {
        LedgerOrders orders = new LedgerOrders();
        orders.changesSeen = changesObserved;
        for (String entry : entries) {
            List<String> sides = List.of(entry.split("="));
            TrackingOrder order = orders.tracking.add();
            order.at.set(cell(sides.getFirst()));
            order.tracking = Tracking.valueOf(sides.getLast().toUpperCase(Locale.ROOT));
        }
        return orders;
    }

    private static Cell cell(String number) {
        Cell cell = new Cell();
        cell.set(Integer.parseInt(number), Y, 0);
        return cell;
    }
}
