package hordeflow.fabric;

import hordeflow.fabric.host.GameActor;
import hordeflow.fabric.host.GamePrey;
import hordeflow.fabric.host.GameZombie;
import hordeflow.runtime.Config;
import hordeflow.runtime.Session;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import net.minecraft.core.registries.Registries;
import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.zombie.ZombifiedPiglin;
import net.minecraft.world.entity.player.Player;
import org.jspecify.annotations.Nullable;

/** Sorts a level's entities into zombies, prey and neither. */
public final class LevelEntities {
    private static final TagKey<EntityType<?>> HUNTERS =
            TagKey.create(Registries.ENTITY_TYPE, HordeflowMod.id("hunters"));
    private static final TagKey<EntityType<?>> PREY = TagKey.create(Registries.ENTITY_TYPE, HordeflowMod.id("prey"));

    private record Change(LivingEntity entity, boolean present) {}

    private final Session<GameZombie, GamePrey> session;
    private final Config config;
    /** Events can come from any thread, and in the middle of a mob's tick. */
    private final Queue<Change> changes = new ConcurrentLinkedQueue<>();

    private final Map<Integer, GameActor> members = new HashMap<>();

    LevelEntities(Session<GameZombie, GamePrey> session, Config config) {
        this.session = session;
        this.config = config;
    }

    public static boolean isPrey(Entity entity) {
        return entity instanceof Player || entity.is(PREY);
    }

    public @Nullable GameActor member(int id) {
        return members.get(id);
    }

    public Stream<GameZombie> zombies() {
        return members.values().stream().filter(GameZombie.class::isInstance).map(GameZombie.class::cast);
    }

    void arrived(Entity entity) {
        if (entity instanceof LivingEntity living) {
            changes.add(new Change(living, true));
        }
    }

    /** A mob that spawns within a tick runs its own goals before {@link #update} comes to it. Not for other threads. */
    void holdSenses(Entity entity) {
        if (entity instanceof Mob mob && isHunter(mob)) {
            GameZombie.of(mob).noteObserved();
        }
    }

    /** Zombified piglins are neutral, and would stop being so if a pack added {@code #minecraft:zombies} to the tag. */
    public static boolean isHunter(Mob mob) {
        return mob.is(HUNTERS) && !(mob instanceof ZombifiedPiglin);
    }

    void left(Entity entity) {
        if (entity instanceof LivingEntity living) {
            changes.add(new Change(living, false));
        }
    }

    /** Tells the session who has come and gone. */
    void update() {
        for (Change change = changes.poll(); change != null; change = changes.poll()) {
            if (change.present()) {
                admit(change.entity());
            } else {
                dismiss(change.entity());
            }
        }
    }

    /** After a failure. It calls nothing of the game, since that may be what failed. */
    void abandon() {
        changes.clear();
        zombies().forEach(GameZombie::letGo);
        members.clear();
    }

    private void admit(LivingEntity entity) {
        if (entity instanceof Mob mob && isHunter(mob)) {
            SpawnTraits.settle(mob, config);
            GameZombie zombie = GameZombie.of(mob);
            if (!zombie.available()) {
                zombie.useOwnSenses();
            }
            if (enrol(zombie)) {
                session.addZombie(zombie);
            }
        } else if (isPrey(entity)) {
            if (!(members.get(entity.getId()) instanceof GamePrey known && known.isOf(entity))) {
                GamePrey prey = new GamePrey(entity);
                enrol(prey);
                session.addPrey(prey);
            }
        } else {
            dismiss(entity);
        }
    }

    /** Returns false if it was a member already. */
    private boolean enrol(GameActor actor) {
        GameActor before = members.put(actor.id(), actor);
        if (before != null && !before.equals(actor)) {
            session.remove(actor.id());
        }
        return !actor.equals(before);
    }

    private void dismiss(LivingEntity entity) {
        // A player who respawns keeps the id, so the old entity must not take the new one with it.
        GameActor member = members.get(entity.getId());
        if (member != null && member.isOf(entity)) {
            if (member instanceof GamePrey prey && prey.hasLoggedOut()) {
                session.playerLoggedOut(prey);
            }
            members.remove(entity.getId());
            session.remove(entity.getId());
        }
    }
}
