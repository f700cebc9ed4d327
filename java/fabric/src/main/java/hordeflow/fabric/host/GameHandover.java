package hordeflow.fabric.host;

import hordeflow.fabric.HordeflowMod;
import hordeflow.fabric.Text;
import hordeflow.runtime.host.HostHandover;
import hordeflow.runtime.wire.AnnouncementKind;
import hordeflow.runtime.wire.Arrival;
import hordeflow.runtime.wire.Identity;
import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Light;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Packed;
import hordeflow.runtime.wire.Return;
import hordeflow.runtime.wire.Vec3;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.NbtAccounter;
import net.minecraft.nbt.NbtIo;
import net.minecraft.nbt.NbtUtils;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.tags.EntityTypeTags;
import net.minecraft.util.ProblemReporter;
import net.minecraft.world.Difficulty;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityProcessor;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.storage.TagValueInput;
import net.minecraft.world.level.storage.TagValueOutput;
import net.minecraft.world.level.storage.ValueInput;
import org.jspecify.annotations.Nullable;

/** Takes mobs out of a level and puts them back, in the form in which the game saves them. */
public final class GameHandover implements HostHandover<GameZombie> {
    /** Reading a saved mob may take this much heap. The game counts some tens of bytes for each NBT tag. */
    private static final long MAX_READ_HEAP_BYTES = 128L * Limits.LONGEST_FORM;

    /**
     * A role is stored as this prefix and its name in an entity tag, of the kind that {@code /tag} sets, so the game
     * saves it.
     */
    static final String ROLE_TAG_PREFIX = "hordeflow.role.";

    private final ServerLevel level;

    public GameHandover(ServerLevel level) {
        this.level = level;
    }

    @Override
    public void describe(Level rules) {
        rules.simulationDistance = Math.max(0, level.getServer().getPlayerList().getSimulationDistance());
        // Without a clock, the game reports the time 0 for ever, which would be an endless morning.
        rules.hasDayTime = !level.dimensionType().hasFixedTime()
                && level.dimensionType().defaultClock().isPresent();
        rules.dayTime = Math.max(0, level.getDefaultClockTime());
        rules.spawnsMonsters = !isPeaceful(level) && level.isSpawningMonsters();
    }

    @Override
    public void identify(GameZombie zombie, Arrival arrival) {
        identify(mobOf(zombie), arrival.identity);
        arrival.generation = HandoverTag.of(mobOf(zombie)).generation();
        arrival.isRaider = mobOf(zombie).entityTags().contains(GameNight.RAIDER_TAG);
    }

    private static void identify(Mob mob, Identity identity) {
        identity.high = mob.getUUID().getMostSignificantBits();
        identity.low = mob.getUUID().getLeastSignificantBits();
    }

    @Override
    public String role(GameZombie zombie) {
        return roleTags(zombie)
                .map(tag -> tag.substring(ROLE_TAG_PREFIX.length()))
                .findFirst()
                .orElse("");
    }

    @Override
    public void saveRole(GameZombie zombie, String role) {
        Mob mob = mobOf(zombie);
        for (String oldTag : roleTags(zombie).toList()) {
            mob.removeTag(oldTag);
        }
        mob.addTag(ROLE_TAG_PREFIX + role);
    }

    private static Stream<String> roleTags(GameZombie zombie) {
        return mobOf(zombie).entityTags().stream().filter(tag -> tag.startsWith(ROLE_TAG_PREFIX));
    }

    @Override
    public boolean isKept(GameZombie zombie) {
        Mob mob = mobOf(zombie);
        return !zombie.available()
                || mob.isPersistenceRequired()
                || mob.isVehicle()
                || !mob.removeWhenFarAway(Double.MAX_VALUE);
    }

    @Override
    public boolean pack(GameZombie zombie, Packed packed) {
        Mob mob = mobOf(zombie);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            TagValueOutput output =
                    TagValueOutput.createWithContext(ProblemReporter.DISCARDING, level.registryAccess());
            boolean saved = mob.save(output);
            if (!saved) {
                return false;
            }
            NbtIo.write(NbtUtils.addCurrentDataVersion(output.buildResult()), new DataOutputStream(bytes));
        } catch (Exception cause) {
            HordeflowMod.LOG.debug("{} cannot be saved, so it stays in the world", zombie.name(), cause);
            return false;
        }
        HandoverTag tag = HandoverTag.of(mob);
        identify(mob, packed.identity);
        packed.generation = tag.generation();
        packed.level = tag.level();
        packed.health = Math.min(1, mob.getHealth() / mob.getMaxHealth());
        packed.sunproof = !mob.is(EntityTypeTags.BURN_IN_DAYLIGHT);
        packed.helmet = mob.hasItemInSlot(EquipmentSlot.HEAD);
        packed.form.clear();
        packed.form.addElements(0, bytes.toByteArray());
        return true;
    }

    @Override
    public void discard(GameZombie zombie) {
        zombie.entity.discard();
    }

    @Override
    public int unpack(Return order) {
        if (isPeaceful(level)) {
            return LOST;
        }
        return takesMobsAt(level, blockAt(order.at)) ? restoreSaved(order) : MISSED;
    }

    static BlockPos blockAt(Vec3 at) {
        return new BlockPos((int) Math.floor(at.x), (int) Math.floor(at.y), (int) Math.floor(at.z));
    }

    /** Returns whether a mob that is put at this block would run. */
    static boolean takesMobsAt(ServerLevel level, BlockPos at) {
        // Until the chunk's own mobs have loaded, an older copy of a mob could be among them unnoticed.
        return level.isPositionEntityTicking(at)
                && level.areEntitiesLoaded(ChunkPos.pack(at.getX() >> 4, at.getZ() >> 4))
                && level.getWorldBorder().isWithinBounds(at);
    }

    @Override
    public boolean measure(Light light) {
        BlockPos at = new BlockPos(light.at.x, light.at.y, light.at.z);
        if (!level.isPositionEntityTicking(at)) {
            return false;
        }
        light.block = level.getBrightness(LightLayer.BLOCK, at);
        light.spawnLimit = level.dimensionType().monsterSpawnBlockLightLimit();
        light.openSky = level.canSeeSky(at);
        light.rain = level.isRainingAt(at);
        return true;
    }

    private int restoreSaved(Return order) {
        Mob mob = readSaved(order.mob.form.toByteArray());
        if (mob == null) {
            return LOST;
        }
        if (!GameZombie.of(mob).fitsAt(order.at.x, order.at.y, order.at.z)) {
            return MISSED;
        }
        mob.snapTo(order.at.x, order.at.y, order.at.z);
        mob.setDeltaMovement(0, 0, 0);
        mob.resetFallDistance();
        new HandoverTag(order.mob.generation, order.mob.level).applyTo(mob);
        mob.setHealth(order.mob.health * mob.getMaxHealth());
        GameZombie.of(mob).delayDespawning();
        boolean added = level.tryAddFreshEntityWithPassengers(mob);
        return added ? mob.getId() : MISSED;
    }

    private @Nullable Mob readSaved(byte[] form) {
        try {
            CompoundTag tag = NbtIo.read(
                    new DataInputStream(new ByteArrayInputStream(form)), NbtAccounter.create(MAX_READ_HEAP_BYTES));
            ValueInput input = TagValueInput.create(ProblemReporter.DISCARDING, level.registryAccess(), tag);
            Entity loaded = EntityType.loadEntityRecursive(input, level, EntitySpawnReason.LOAD, EntityProcessor.NOP);
            if (loaded instanceof Mob mob) {
                return mob;
            }
            HordeflowMod.LOG.warn("An off-screen hunter is dropped, because the game no longer knows its kind.");
        } catch (Exception cause) {
            HordeflowMod.LOG.warn("An off-screen hunter is dropped, because it cannot be read ({}).", cause.toString());
        }
        return null;
    }

    @Override
    public void announce(AnnouncementKind kind, IntPredicate audience) {
        switch (kind) {
            case WARNING -> send(Text.of("hordeflow.night.warning"), audience);
            case ONSET -> send(Text.of("hordeflow.night.onset"), audience);
            case END -> send(Text.of("hordeflow.night.end"), audience);
            case STAGE -> {}
        }
    }

    @Override
    public void tell(String text, IntPredicate audience) {
        send(Component.literal(text), audience);
    }

    private void send(Component message, IntPredicate audience) {
        for (ServerPlayer player : level.players()) {
            if (audience.test(player.getId())) {
                player.sendSystemMessage(message);
            }
        }
    }

    static boolean isPeaceful(ServerLevel level) {
        return level.getDifficulty().equals(Difficulty.PEACEFUL);
    }

    private static Mob mobOf(GameZombie zombie) {
        return (Mob) zombie.entity;
    }
}
