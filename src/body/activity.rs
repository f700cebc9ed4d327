//! The one word that `/horde inspect`, the trace and the replay show for a command.

use serde::{Deserialize, Serialize};

use super::command::{Command, Gait, Task};
use super::reason::{Adjustment, PathSource, Rule};

/// What a hunter is seen to do. The activity is derived from the command, and decides nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Activity {
    /// The zombie is left to the game.
    #[default]
    Idle,
    Waiting,
    Walking,
    Queueing,
    Biting,
    Digging,
    /// The hunter is going to a breach that another has opened.
    Rallying,
    Bridging,
    Pillaring,
    Climbing,
    Leaping,
    Clinging,
    Swimming,
    /// The hunter is getting out of water or harm.
    Escaping,
    /// The hunter is returning to a field that it has fallen out of.
    Straggling,
    /// The hunter follows a route over the area graph.
    Routing,
    /// The hunter follows its prey's footsteps.
    Tracking,
    /// The hunter walks along an obstacle, to its end.
    Sliding,
    Shoving,
    Vaulting,
}

impl Activity {
    pub fn of(command: &Command) -> Self {
        match command.task {
            Some(Task::Dig(..)) => return Self::Digging,
            Some(Task::Bridge(_)) => return Self::Bridging,
            Some(Task::Pillar(_)) => return Self::Pillaring,
            _ => {}
        }
        match command.reason.adjustment {
            Some(Adjustment::Shove | Adjustment::Swap | Adjustment::PastPrey) => return Self::Shoving,
            Some(Adjustment::Vault) => return Self::Vaulting,
            Some(Adjustment::HotFloor) => return Self::Escaping,
            _ => {}
        }
        match (command.reason.rule, command.gait) {
            _ if command.biting => Self::Biting,
            (Rule::GiveWay, _) => Self::Shoving,
            (Rule::Cling, _) => Self::Clinging,
            (Rule::BuildOut | Rule::Flounder | Rule::Follow(PathSource::Shore), _) => Self::Escaping,
            (Rule::Follow(source), Gait::Walk) => Self::of_walking(source),
            (Rule::Follow(PathSource::Breach(_)), Gait::Climb | Gait::Swim) => Self::Rallying,
            (_, Gait::Idle) => Self::Idle,
            (_, Gait::Wait) => Self::Waiting,
            (_, Gait::Queue) => Self::Queueing,
            (_, Gait::Walk) => Self::Walking,
            (_, Gait::Climb) => Self::Climbing,
            (_, Gait::Swim) => Self::Swimming,
            (_, Gait::Jump) => Self::Leaping,
        }
    }

    fn of_walking(source: PathSource) -> Self {
        match source {
            PathSource::Breach(_) => Self::Rallying,
            PathSource::Drift | PathSource::Return | PathSource::RoutePending => Self::Straggling,
            PathSource::Route => Self::Routing,
            PathSource::Trail => Self::Tracking,
            PathSource::Slide => Self::Sliding,
            _ => Self::Walking,
        }
    }
}
