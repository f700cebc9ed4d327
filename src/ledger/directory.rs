//! What a host's numbers for block states and players stand for. The numbers end with the process, so the ledger
//! keeps names.

use rustc_hash::FxHashMap;

use super::state_names::{StateName, at_rest, block_of, has, is_air, is_same_block};
use crate::contract::{BlockFacts, Fluid, Identity, Observation, Prey, PreyId, StateId, Tick};
use crate::space::Cell;
use crate::terrain::Terrain;

/// Once the directory has more players than this, it forgets those who are not in the dimension.
const MOST_PLAYERS: usize = 4096;
/// The blocks that the horde's dirt can turn into while it stands.
const SOILS: [&str; 4] =
    ["minecraft:dirt", "minecraft:grass_block", "minecraft:mycelium", "minecraft:podzol"];

/// What the ledger knows about a block state.
#[derive(Clone, Debug, Default)]
pub struct NamedState {
    pub name: StateName,
    /// The state to put back if this one is lost.
    pub restored_as: StateName,
    /// It is air or a flowing fluid. Nobody owns such a state, and nothing is lost by replacing it.
    pub is_nothing: bool,
    /// It is a fluid by itself, and not a block that holds one.
    pub is_liquid: bool,
    /// It has a collision box.
    pub is_solid: bool,
    pub is_soil: bool,
    pub has_block_entity: bool,
    pub falls: bool,
    /// A fire on top of it never goes out.
    pub burns_for_ever: bool,
}

impl NamedState {
    fn new(facts: &BlockFacts) -> Self {
        let is_liquid = facts.fluid != Fluid::None && facts.replaceable && facts.name.contains("[level=");
        let is_flowing = is_liquid && !has(&facts.name, "level=0");
        Self {
            name: facts.name.as_str().into(),
            restored_as: at_rest(&facts.name).into(),
            is_nothing: is_flowing || is_air(&facts.name),
            is_liquid,
            is_solid: !facts.boxes.is_empty(),
            is_soil: SOILS.contains(&facts.block()),
            has_block_entity: facts.block_entity,
            falls: facts.falls,
            burns_for_ever: facts.is("#minecraft:infiniburn_overworld"),
        }
    }

    /// Whether a cell that holds this state has the block that it is owed.
    pub fn pays(&self, owed: &str) -> bool {
        if is_air(owed) {
            return is_air(&self.name);
        }
        !self.is_nothing && is_same_block(&self.name, owed)
    }

    /// Whether a change from this state to `next` removes the block, and does not only reshape or wet it.
    pub fn is_removed_by(&self, next: &Self) -> bool {
        !self.is_nothing && (next.is_nothing || block_of(&self.name) != block_of(&next.name))
    }
}

struct Player {
    identity: Identity,
    name: StateName,
    /// When the player joined or respawned, if that was within this world's time.
    arrived: Option<Tick>,
}

#[derive(Default)]
pub struct Directory {
    states: FxHashMap<StateId, NamedState>,
    /// Stands for any state that the host has not described. It counts as somebody's block.
    unknown: NamedState,
    players: FxHashMap<PreyId, Player>,
}

impl Directory {
    pub fn take(&mut self, seen: &Observation) {
        for (id, facts) in &seen.states {
            self.states.insert(*id, NamedState::new(facts));
        }
        if self.players.len() > MOST_PLAYERS {
            self.players.retain(|id, _| seen.prey.iter().any(|prey| prey.id == *id));
        }
        for newcomer in &seen.ledger.newcomers {
            let player = Player {
                identity: newcomer.identity,
                name: newcomer.name.as_str().into(),
                arrived: seen.tick.0.checked_sub(newcomer.age.into()).map(Tick),
            };
            self.players.insert(newcomer.prey, player);
        }
    }

    pub fn state(&self, id: StateId) -> &NamedState {
        self.states.get(&id).unwrap_or(&self.unknown)
    }

    pub fn state_at(&self, at: Cell, terrain: &Terrain) -> &NamedState {
        self.state(terrain.block(at).state)
    }

    pub fn player_name(&self, id: PreyId) -> Option<&StateName> {
        self.players.get(&id).map(|player| &player.name)
    }

    /// Returns `None` for prey that is not a player.
    pub fn identity(&self, prey: &Prey) -> Option<Identity> {
        self.player(prey).map(|player| player.identity)
    }

    pub fn arrival(&self, prey: &Prey) -> Option<Tick> {
        self.player(prey)?.arrived
    }

    fn player(&self, prey: &Prey) -> Option<&Player> {
        if prey.is_player() { self.players.get(&prey.id) } else { None }
    }
}
