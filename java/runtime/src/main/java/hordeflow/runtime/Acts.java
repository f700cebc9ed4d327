package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.Act;
import hordeflow.runtime.wire.BodyIdAndAct;
import hordeflow.runtime.wire.Gnawed;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Rows;

/**
 * Carries out the acts that a zombie is told to do once. Orders arrive a tick late or more, so each act is checked
 * against the live world first.
 */
final class Acts<Z extends HostZombie<P>, P extends HostPrey> {
    private final Roster<Z, P> roster;
    private final Terrain terrain;
    private final Outbox outbox;

    Acts(Roster<Z, P> roster, Terrain terrain, Outbox outbox) {
        this.roster = roster;
        this.terrain = terrain;
        this.outbox = outbox;
    }

    void perform(Rows<BodyIdAndAct> acts) {
        for (int i = 0; i < acts.size(); i++) {
            Z zombie = roster.zombie(acts.get(i).bodyId);
            if (zombie != null) {
                perform(zombie, acts.get(i).act);
            }
        }
    }

    private void perform(Z zombie, Act act) {
        switch (act.tag) {
            case LEAP -> {
                if (zombie.onGround()) {
                    zombie.setVelocity(act.leap.x, act.leap.y, act.leap.z);
                }
            }
            case STROKE -> {
                if (zombie.inWater()) {
                    zombie.setVelocity(
                            zombie.velocityX() + act.stroke.x,
                            zombie.velocityY() + act.stroke.y,
                            zombie.velocityZ() + act.stroke.z);
                }
            }
            case SWING -> {
                if (terrain.stateAt(act.swing) != HostLevel.UNLOADED) {
                    zombie.swingAt(act.swing.x, act.swing.y, act.swing.z);
                }
            }
            case GNAW -> gnaw(zombie, act);
            case DROWN -> zombie.drown(act.drown);
        }
    }

    private void gnaw(Z zombie, Act act) {
        P prey = roster.prey(act.prey);
        if (prey == null || prey.recentlyHurt() || zombie.isTeamMate(prey)) {
            return;
        }
        if (!DrivenZombie.isWithinReach(zombie, prey.x(), prey.y(), prey.z(), Limits.PERCH_SNAP)) {
            return;
        }
        float dealt = zombie.gnaw(prey, act.damage);
        Gnawed gnawed = outbox.draft().gnawed.add();
        gnawed.body = zombie.id();
        gnawed.damage = BodyReader.finiteOrZero(dealt);
    }
}
