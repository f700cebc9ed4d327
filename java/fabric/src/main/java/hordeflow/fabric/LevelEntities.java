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
    /** Changes are queued, because their events can come from any thread, and in the middle of a mob's tick. */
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

    void queueArrival(Entity entity) {
        if (entity instanceof LivingEntity living) {
            changes.add(new Change(living, true));
        }
    }

    /**
     * Stops a new hunter from picking its own target. A mob that spawns during a tick would otherwise run its own goals
     * before {@link #update} reaches it. Only the level's thread may call this method.
     */
    void suppressOwnSenses(Entity entity) {
        if (entity instanceof Mob mob && isHunter(mob)) {
            GameZombie.of(mob).noteObserved();
        }
    }

    /**
     * Returns whether a mob is of a kind that the horde drives. Zombified piglins never are: they are neutral, and must
     * stay so if a data pack adds {@code #minecraft:zombies} to the tag.
     */
    public static boolean isHunter(Mob mob) {
        return mob.is(HUNTERS) && !(mob instanceof ZombifiedPiglin);
    }

    void queueDeparture(Entity entity) {
        if (entity instanceof LivingEntity living) {
            changes.add(new Change(living, false));
        }
    }

    /** Tells the session which entities have arrived and left. */
    void update() {
        for (Change change = changes.poll(); change != null; change = changes.poll()) {
            if (change.present()) {
                admit(change.entity());
            } else {
                dismiss(change.entity());
            }
        }
    }

    /**
     * Hands every zombie back after a failure. This method does not call the game, since the game may be what failed.
     */
    void abandon() {
        changes.clear();
        zombies().forEach(GameZombie::letGo);
        members.clear();
    }

    private void admit(LivingEntity entity) {
        if (entity instanceof Mob mob && isHunter(mob)) {
            admitZombie(mob);
        } else if (isPrey(entity)) {
            admitPrey(entity);
        } else {
            dismiss(entity);
        }
    }

    private void admitZombie(Mob mob) {
        SpawnTraits.applyTo(mob, config);
        GameZombie zombie = GameZombie.of(mob);
        if (!zombie.available()) {
            zombie.useOwnSenses();
        }
        boolean alreadyMember = zombie.equals(members.get(zombie.id()));
        if (!alreadyMember) {
            putMember(zombie);
            session.addZombie(zombie);
        }
    }

    private void admitPrey(LivingEntity entity) {
        boolean alreadyMember = members.get(entity.getId()) instanceof GamePrey known && known.isOf(entity);
        if (!alreadyMember) {
            GamePrey prey = new GamePrey(entity);
            putMember(prey);
            session.addPrey(prey);
        }
    }

    /** Adds a new member. If another member had the same id, the session forgets that one. */
    private void putMember(GameActor actor) {
        GameActor replaced = members.put(actor.id(), actor);
        if (replaced != null) {
            session.remove(actor.id());
        }
    }

    private void dismiss(LivingEntity entity) {
        // A player who respawns keeps their id, so removing the old entity must not remove the new one.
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
