package hordeflow.runtime;

import hordeflow.runtime.host.Actor;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.Body;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Prey;

/**
 * Copies what the engine may know about zombies and prey into an observation. Other mods can leave NaN or absurd values
 * in a mob, and the library refuses a whole observation for one such value. So each method that completes a row returns
 * whether the row may be sent.
 */
final class BodyReader {
    private BodyReader() {}

    static boolean copy(HostPrey from, Prey prey) {
        prey.kind = from.kind();
        prey.at.set(from.x(), from.y(), from.z());
        prey.yaw = finiteOrZero(from.yaw());
        prey.width = from.width();
        prey.height = from.height();
        prey.eye = from.eyeHeight();
        prey.health = finiteOrZero(from.health());
        prey.maxHealth = finiteOrZero(from.maxHealth());
        prey.onGround = from.onGround();
        prey.mounted = from.mounted();
        prey.sneaking = from.sneaking();
        prey.invisible = from.invisible();
        prey.wearsZombieHead = from.wearsZombieHead();
        prey.invulnerable = from.invulnerable();
        prey.team = from.team();
        prey.hasTeam = prey.team != Actor.NO_TEAM;
        prey.recentlyHurt = from.recentlyHurt();
        return PackedPos.inWorld(prey.at.x, prey.at.y, prey.at.z)
                && isValidSize(prey.width)
                && isValidSize(prey.height)
                && isValidSize(prey.eye);
    }

    static void copyMotion(HostZombie<?> from, Body body) {
        body.at.set(from.x(), from.y(), from.z());
        body.velocity.set(from.velocityX(), from.velocityY(), from.velocityZ());
    }

    /** Copies the facts that seldom change. */
    static void copySizeAndTeam(HostZombie<?> from, Body body) {
        body.team = from.team();
        body.hasTeam = body.team != Actor.NO_TEAM;
        body.width = from.width();
        body.height = from.height();
        body.eye = from.eyeHeight();
    }

    /** Completes a row that {@link #copyMotion} and {@link #copySizeAndTeam} have begun. */
    static boolean copyState(HostZombie<?> from, Body body) {
        body.yaw = from.yaw();
        body.health = from.health();
        body.onGround = from.onGround();
        body.inWater = from.inWater();
        body.eyesInWater = from.eyesInWater();
        return isValid(body);
    }

    static float finiteOrZero(float value) {
        return Float.isFinite(value) ? value : 0;
    }

    private static boolean isValid(Body body) {
        double speedBound = Math.abs(body.velocity.x) + Math.abs(body.velocity.y) + Math.abs(body.velocity.z);
        return PackedPos.inWorld(body.at.x, body.at.y, body.at.z)
                && speedBound <= Limits.MAX_SPEED
                && isValidSize(body.width)
                && isValidSize(body.height)
                && isValidSize(body.eye)
                && Float.isFinite(body.yaw)
                && Float.isFinite(body.health);
    }

    private static boolean isValidSize(double blocks) {
        return blocks >= 0 && blocks <= Limits.MAX_SIZE;
    }
}
