//! The physical properties of each block state, which are worked out once.

use std::sync::LazyLock;

use hordeflow::contract::{Fluid, Harm, StateId};
use hordeflow::space::Aabb;

use super::attachment::{Attachment, Joint};
use crate::blocks::{Block, Blocks, listed};

/// The material of each of the game's states, and after them one material that stands for every modded block.
static MATERIALS: LazyLock<Vec<Material>> = LazyLock::new(all_materials);

/// Blocks without a collision box that still keep a fluid out.
const FLUID_BARRIERS: &str = "*_sign *_banner *_fence_gate *_pressure_plate *_portal end_gateway sugar_cane \
    structure_void scaffolding powder_snow cobweb light";

fn all_materials() -> Vec<Material> {
    let mut blocks = Blocks::new();
    let stone = blocks.parse("stone").expect("the game has stone");
    let mut materials = Vec::new();
    // The states of one block come in a row, so its name is looked up only once.
    let mut name = "";
    let mut of_kind = Material::of_kind(name);
    for block in blocks.iter().map(|(_, block)| block).chain([blocks.get(stone)]) {
        if name != &*block.name {
            name = &block.name;
            of_kind = Material::of_kind(name);
        }
        materials.push(of_kind.in_state(block));
    }
    materials
}

/// What a block does to a body that reaches into its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    None,
    Cobweb,
    Berries,
    PowderSnow,
    Cactus,
    Campfire,
    Fire,
    Lava,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Empty,
    Cube,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Material {
    pub shape: Shape,
    pub fluid: Fluid,
    /// The game's fluid level: 0 for a source, 1 to 7 as it thins, 8 and up where it falls.
    pub level: u8,
    /// Whether a fluid may flow into the block's cell and replace the block.
    pub floodable: bool,
    pub friction: f32,
    /// The factor on a body's horizontal velocity after each motion.
    pub speed_factor: f32,
    pub jump_factor: f32,
    pub bounce: f32,
    /// Fall damage is `(distance * fall_scale + fall_extra - 3) * fall_factor`.
    pub fall_scale: f32,
    pub fall_extra: f32,
    pub fall_factor: f32,
    pub contact: Contact,
    pub magma: bool,
    pub slime: bool,
    pub climbable: bool,
    pub suffocates: bool,
    /// The move control does not jump because a mob's feet are in this block. This holds for doors and
    /// fences.
    pub prevents_auto_jump: bool,
    pub attachment: Attachment,
    pub joint: Joint,
    pub plate: bool,
    pub button: bool,
}

impl Material {
    pub fn of(state: StateId) -> &'static Self {
        let all = &*MATERIALS;
        &all[(state.0 as usize).min(all.len() - 1)]
    }

    fn of_kind(name: &str) -> Self {
        let is = |list| listed(list, name);
        Self {
            shape: Shape::Empty,
            fluid: Fluid::None,
            level: 0,
            floodable: !is(FLUID_BARRIERS),
            friction: match name {
                "ice" | "packed_ice" | "frosted_ice" => 0.98,
                "blue_ice" => 0.989,
                "slime_block" => 0.8,
                _ => 0.6,
            },
            speed_factor: if is("soul_sand honey_block") { 0.4 } else { 1.0 },
            jump_factor: if is("honey_block") { 0.5 } else { 1.0 },
            bounce: match name {
                "slime_block" => 1.0,
                _ if is("*_bed") => 0.75,
                _ => 0.0,
            },
            fall_scale: if is("*_bed") { 0.5 } else { 1.0 },
            fall_extra: 0.0,
            fall_factor: match name {
                "hay_block" | "honey_block" => 0.2,
                "slime_block" => 0.0,
                _ => 1.0,
            },
            contact: match name {
                "cobweb" => Contact::Cobweb,
                "sweet_berry_bush" => Contact::Berries,
                "powder_snow" => Contact::PowderSnow,
                "cactus" => Contact::Cactus,
                "campfire" | "soul_campfire" => Contact::Campfire,
                "fire" | "soul_fire" => Contact::Fire,
                "lava_cauldron" => Contact::Lava,
                _ => Contact::None,
            },
            slime: name == "slime_block",
            magma: name == "magma_block",
            climbable: false,
            suffocates: false,
            prevents_auto_jump: is("*_door *_fence"),
            attachment: Attachment::of_kind(name),
            joint: Joint::of_kind(name),
            plate: is("*_pressure_plate"),
            button: is("*_button"),
        }
    }

    fn in_state(mut self, block: &Block) -> Self {
        let traits = &block.traits;
        self.shape = match traits.boxes[..] {
            [] => Shape::Empty,
            [Aabb::CUBE] => Shape::Cube,
            _ => Shape::Other,
        };
        let is_fluid = matches!(&*block.name, "water" | "lava");
        self.fluid = traits.fluid;
        if is_fluid {
            self.level = block.property("level").and_then(|level| level.parse().ok()).unwrap_or(0);
        }
        self.floodable &= self.shape == Shape::Empty && (is_fluid || traits.fluid == Fluid::None);
        if self.contact == Contact::Campfire && traits.harm == Harm::None {
            self.contact = Contact::None;
        }
        if traits.harm == Harm::Tread && !self.magma {
            // The only other block that harms feet is the tip of a stalagmite.
            self.fall_extra = 2.5;
            self.fall_factor = 2.0;
        }
        self.climbable = traits.climbable;
        self.suffocates = block.suffocates;
        self.attachment = self.attachment.in_state(block);
        self
    }

    pub fn is_source(&self) -> bool {
        self.fluid != Fluid::None && self.level == 0
    }

    /// Returns how much fluid the block holds, in ninths of a block.
    pub fn amount(&self) -> u8 {
        match (self.fluid, self.level) {
            (Fluid::None, _) => 0,
            (_, level @ 1..8) => 8 - level,
            _ => 8,
        }
    }
}
