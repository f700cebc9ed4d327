//! What the players read, see and hear of a horde night.

use super::clock::Progress;
use super::fronts::{Front, Fronts};
use super::raiders::Raiders;
use crate::config::Options;
use crate::contract::{Announcement, AnnouncementKind, Horn, NightBar, PreyId};
use crate::space::Vec3;

/// A bar moves in this many steps, so that it is not sent on every tick.
const BAR_STEPS: f32 = 100.0;
/// The horn sounds from this far away, which lets a player hear the side that the wave comes from.
const HORN_DISTANCE_BLOCKS: f64 = 13.0;

/// Returns what a player must know of a night that has come this far.
pub fn news_of(progress: Progress) -> AnnouncementKind {
    if progress.wave == 0 { AnnouncementKind::Warning } else { AnnouncementKind::Onset }
}

/// Builds an announcement for these players, if there are any. It has no text if the option has its default, so that
/// the host can show a translation.
pub fn announcement(kind: AnnouncementKind, players: Vec<PreyId>, options: &Options) -> Option<Announcement> {
    if players.is_empty() {
        return None;
    }
    let text_in = |options: &Options| match kind {
        AnnouncementKind::Warning => options.horde_night_warning.clone(),
        AnnouncementKind::Onset => options.horde_night_onset.clone(),
        AnnouncementKind::End | AnnouncementKind::Stage => options.horde_night_end.clone(),
    };
    let text = text_in(options);
    let is_default = text == text_in(&Options::default());
    Some(Announcement { kind, text: if is_default { None } else { Some(text) }, players: Some(players) })
}

pub fn horns(fronts: &Fronts, side: f64) -> Vec<Horn> {
    let (z, x) = side.sin_cos();
    let offset = Vec3::new(x, 0.0, z) * HORN_DISTANCE_BLOCKS;
    let besieged = fronts.all.iter().filter(|front| front.has_start());
    besieged.map(|front| Horn { player: front.player.id, at: front.player.at + offset }).collect()
}

/// A bar fills during the warning and a lull. During a wave it empties as the horde of the player's party dies.
pub fn bars(progress: Progress, fronts: &mut Fronts, raiders: &Raiders, options: &Options) -> Vec<NightBar> {
    if !options.horde_night_boss_bar {
        return Vec::new();
    }
    let mut strengths = vec![0; fronts.all.len()];
    for front in raiders.attackers().filter_map(|player| fronts.get(player?)) {
        strengths[front.leader] += 1;
    }
    for front in &fronts.all {
        strengths[front.leader] += front.reserve();
    }

    let bar = |front: &mut Front| {
        let strength = strengths[front.leader];
        front.peak = front.peak.max(strength);
        if !front.has_start() && strength == 0 {
            return None;
        }
        let share = progress.share_of_pause().unwrap_or(strength as f32 / front.peak.max(1) as f32);
        Some(NightBar { player: front.player.id, progress: (share * BAR_STEPS).ceil() / BAR_STEPS })
    };
    fronts.all.iter_mut().filter_map(bar).collect()
}
