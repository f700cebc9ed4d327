package hordeflow.runtime;

import static hordeflow.runtime.EngineThread.NOTHING;

import hordeflow.api.BlockPoint;
import hordeflow.api.Cling;
import hordeflow.api.FieldId;
import hordeflow.api.FieldReading;
import hordeflow.api.Horde;
import hordeflow.runtime.wire.Acceptance;
import hordeflow.runtime.wire.BreachRequest;
import hordeflow.runtime.wire.BreachView;
import hordeflow.runtime.wire.Breaches;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.Clings;
import hordeflow.runtime.wire.FieldQuery;
import hordeflow.runtime.wire.FieldRequest;
import hordeflow.runtime.wire.FieldTicket;
import hordeflow.runtime.wire.FieldView;
import hordeflow.runtime.wire.Fields;
import hordeflow.runtime.wire.Finding;
import hordeflow.runtime.wire.InspectRequest;
import hordeflow.runtime.wire.Inspection;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.NightAnswer;
import hordeflow.runtime.wire.NightRefusal;
import hordeflow.runtime.wire.NightRequest;
import hordeflow.runtime.wire.Noise;
import hordeflow.runtime.wire.NoiseFactor;
import hordeflow.runtime.wire.NoiseKind;
import hordeflow.runtime.wire.NoiseQuery;
import hordeflow.runtime.wire.Nothing;
import hordeflow.runtime.wire.Reading;
import hordeflow.runtime.wire.Readings;
import hordeflow.runtime.wire.StageRequest;
import hordeflow.runtime.wire.Status;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Implements the part of a session that any thread may call: the public API, and the views that commands show. */
abstract class EngineQueries implements Horde {
    final Engine engine;

    EngineQueries(Engine engine) {
        this.engine = engine;
    }

    @Override
    public CompletableFuture<FieldId> submitField(BlockPoint goal, int radius, int ticks) {
        FieldRequest request = new FieldRequest();
        copy(goal, request.goal);
        request.radius = radius;
        request.ticks = ticks;
        return engine.ask((library, handle) -> {
            FieldTicket ticket = library.submitField(handle, request, new FieldTicket());
            if (!ticket.hasField) {
                throw new EngineThread.Unavailable("too many fields are open");
            }
            return new FieldId(ticket.field);
        });
    }

    @Override
    public CompletableFuture<List<FieldReading>> readField(FieldId field, List<BlockPoint> cells) {
        if (cells.size() > Limits.MAX_QUERY_CELLS) {
            return CompletableFuture.failedFuture(new IllegalArgumentException(
                    "at most %d places can be read at once, not %d".formatted(Limits.MAX_QUERY_CELLS, cells.size())));
        }
        int id = field.value();
        List<BlockPoint> asked = List.copyOf(cells);
        return engine.ask((library, handle) -> {
            FieldQuery query = new FieldQuery();
            query.field = id;
            for (BlockPoint cell : asked) {
                copy(cell, query.cells.add());
            }
            Readings found = library.readField(handle, query, new Readings());
            if (!found.hasReadings) {
                return Collections.nCopies(asked.size(), FieldReading.Blank.GONE);
            }
            return found.readings.stream().map(EngineQueries::reading).toList();
        });
    }

    private static FieldReading reading(Reading reading) {
        return switch (reading.tag) {
            case PENDING -> FieldReading.Blank.PENDING;
            case UNKNOWN -> FieldReading.Blank.UNKNOWN;
            case NO_WAY -> FieldReading.Blank.NO_WAY;
            case WAY ->
                new FieldReading.Way(reading.cost, new BlockPoint(reading.next.x, reading.next.y, reading.next.z));
        };
    }

    @Override
    public CompletableFuture<Boolean> requestBreach(BlockPoint block) {
        BreachRequest request = new BreachRequest();
        copy(block, request.block);
        return engine.ask((library, handle) -> library.requestBreach(handle, request, new Acceptance()).accepted);
    }

    @Override
    public CompletableFuture<Void> decoy(BlockPoint at, int radius, int ticks) {
        Noise noise = new Noise();
        noise.at.set(at.x() + 0.5, at.y(), at.z() + 0.5);
        noise.radius = radius;
        noise.ticks = ticks;
        noise.kind = NoiseKind.DECOY;
        return engine.ask((library, handle) -> library.makeNoise(handle, noise, new Nothing()))
                .thenAccept(_ -> {});
    }

    @Override
    public CompletableFuture<OptionalDouble> noiseFactor(BlockPoint at) {
        NoiseQuery query = new NoiseQuery();
        copy(at, query.at);
        return engine.ask((library, handle) -> {
            NoiseFactor found = library.noiseFactor(handle, query, new NoiseFactor());
            return found.hasFactor ? OptionalDouble.of(found.factor) : OptionalDouble.empty();
        });
    }

    @Override
    public CompletableFuture<List<Cling>> clings() {
        return engine.ask((library, handle) -> library.clings(handle, NOTHING, new Clings()).clings.stream()
                .map(cling -> new Cling(cling.body, cling.prey, cling.until))
                .toList());
    }

    public CompletableFuture<Status> status() {
        return engine.ask((library, handle) -> library.status(handle, NOTHING, new Status()));
    }

    public CompletableFuture<Boolean> setStage(@Nullable String name) {
        StageRequest request = new StageRequest();
        request.hasName = name != null;
        request.name = name == null ? "" : name;
        return engine.ask((library, handle) -> library.setStage(handle, request, new Acceptance()).accepted);
    }

    public CompletableFuture<Optional<NightRefusal>> setNight(boolean on) {
        NightRequest request = new NightRequest();
        request.on = on;
        return engine.ask((library, handle) -> {
            NightAnswer answer = library.setNight(handle, request, new NightAnswer());
            return answer.hasRefusal ? Optional.of(answer.refusal) : Optional.empty();
        });
    }

    public CompletableFuture<Optional<Inspection>> inspect(int zombie) {
        InspectRequest request = new InspectRequest();
        request.body = zombie;
        return engine.ask((library, handle) -> {
            Finding finding = library.inspect(handle, request, new Finding());
            return finding.hasInspection ? Optional.of(finding.inspection) : Optional.empty();
        });
    }

    public CompletableFuture<List<FieldView>> fields() {
        return engine.ask((library, handle) -> List.copyOf(library.fields(handle, NOTHING, new Fields()).fields));
    }

    public CompletableFuture<List<BreachView>> breaches() {
        return engine.ask((library, handle) -> List.copyOf(library.breaches(handle, NOTHING, new Breaches()).breaches));
    }

    private static void copy(BlockPoint point, Cell cell) {
        cell.set(point.x(), point.y(), point.z());
    }
}
