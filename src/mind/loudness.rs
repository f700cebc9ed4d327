//! These rules say which sounds are noises that zombies hear, and how far each carries.

use crate::config::Options;
use crate::contract::{Noise, NoiseKind, Prey, PreyId, Sound, SoundKind};
use crate::space::Vec3;

/// A zombie that comes into range of a sound within this time still hears it.
pub const NOISE_DURATION_TICKS: u32 = 40;
/// A player this near to a zombie that they have struck is fighting it hand to hand.
pub const MELEE_RANGE_BLOCKS: f64 = 4.5;

/// Returns the noise that a sound makes, if any. A player who is not in `hunted` makes no noise, except by an
/// explosion.
pub fn noise_of(sound: &Sound, hunted: &[Prey], options: &Options) -> Option<Noise> {
    let by_prey = sound.player.is_some_and(|player| hunted.iter().any(|prey| prey.id == player));
    let usual_radius = options.sound_base_radius;
    let loud_radius = usual_radius * options.sound_loud_multiplier;
    let radius = match &sound.kind {
        SoundKind::Explosion => loud_radius,
        SoundKind::Played(id) if by_prey || sound.player.is_none() => options.sound_radius(id).into(),
        SoundKind::Step | SoundKind::Landing | SoundKind::Splash if by_prey && !sound.sneaking => {
            usual_radius
        }
        SoundKind::BlockPlaced | SoundKind::Door | SoundKind::Container if by_prey => usual_radius,
        SoundKind::BlockBroken if by_prey => loud_radius,
        _ => 0.0,
    };
    let kind = if by_prey { NoiseKind::Player } else { NoiseKind::World };
    if radius > 0.0 { Some(Noise { at: sound.at, radius, ticks: NOISE_DURATION_TICKS, kind }) } else { None }
}

/// Returns the noise of a player's blow on a zombie that stands at `victim`. It carries as far as a footstep, even if the
/// player sneaks. An arrow is heard where it hits, so it does not give the archer away.
pub fn noise_of_blow(player: &Prey, victim: Vec3, options: &Options) -> Noise {
    let at = if (player.at - victim).length() <= MELEE_RANGE_BLOCKS { player.at } else { victim };
    Noise { at, radius: options.sound_base_radius, ticks: NOISE_DURATION_TICKS, kind: NoiseKind::Player }
}

/// Returns the player whom a sound gives away if it is repeated. An explosion does not show where the player is.
pub fn suspect_of(sound: &Sound) -> Option<PreyId> {
    if sound.sneaking || sound.kind == SoundKind::Explosion {
        return None;
    }
    sound.player
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_radius_of_a_noise_depends_on_its_kind_and_its_maker() {
        let mut options = Options::default();
        options.set("soundRadii", "mod:shot=9, mod:shot=96").unwrap();
        let hunted = [Prey { id: PreyId(1), ..Prey::default() }];
        // The columns are a hunted player, the same player sneaking, a player who is not hunted, and no player.
        let makers = [(Some(1), false), (Some(1), true), (Some(2), false), (None, false)];
        for (kind, expected) in [
            (SoundKind::Step, [24, 0, 0, 0]),
            (SoundKind::Landing, [24, 0, 0, 0]),
            (SoundKind::Splash, [24, 0, 0, 0]),
            (SoundKind::BlockPlaced, [24, 24, 0, 0]),
            (SoundKind::Door, [24, 24, 0, 0]),
            (SoundKind::Container, [24, 24, 0, 0]),
            (SoundKind::BlockBroken, [48, 48, 0, 0]),
            (SoundKind::Explosion, [48, 48, 48, 48]),
            (SoundKind::Played("mod:shot".into()), [96, 96, 0, 96]),
            (SoundKind::Played("mod:other".into()), [0, 0, 0, 0]),
        ] {
            let radii = makers.map(|(player, sneaking)| {
                let sound =
                    Sound { at: Vec3::ZERO, kind: kind.clone(), player: player.map(PreyId), sneaking };
                noise_of(&sound, &hunted, &options).map_or(0, |noise| noise.radius as u32)
            });
            assert_eq!(radii, expected, "{kind:?}");
        }
    }
}
