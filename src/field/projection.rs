//! What a field's graph is made for. This is the seam between volume mode and plane mode: the rest of a field asks its
//! projection wherever the two differ.

use std::ops::RangeInclusive;

use super::goal::{self, Destination};
use super::graph::{SlabCost, Stack, Strides};
use super::plane::Plane;
use super::profile::Profile;
use super::stance::Pricer;
use super::volume::{self, Legend, NodeCache};
use crate::config::Options;
use crate::contract::Prey;
use crate::space::{Cell, CellBox, SectionPos, Vec3};
use crate::terrain::{Change, Spread, Terrain};

/// The prices and the shape of a graph. Fields with equal projections share their classified sections.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub profile: Profile,
    /// The slice that the graph lies in, or `None` for a volume.
    pub plane: Option<Plane>,
}

impl Projection {
    /// Returns the projection of a field toward goals at `anchors`. A plane lies at their average height and prices
    /// for the lone hunter of `profile`. A volume prices for the profile that `in_volume` makes of it.
    pub(super) fn new(
        destination: Destination,
        anchors: &[Vec3],
        options: &Options,
        profile: Profile,
        in_volume: impl FnOnce(Profile) -> Profile,
    ) -> Self {
        if destination != Destination::Players {
            return Self { profile: in_volume(profile), plane: None };
        }
        let average = anchors.iter().fold(Vec3::ZERO, |sum, &at| sum + at) * (1.0 / anchors.len() as f64);
        let plane = Plane { y: goal::node_at(average).y, tolerance: options.flow_vertical_tolerance };
        Self { profile, plane: Some(plane) }
    }

    /// Returns whether the graph knows the real moves. Only then is it worth widening a search, tapering it, solving
    /// its near part alone or planning drops into water.
    #[inline]
    pub fn is_volume(&self) -> bool {
        self.plane.is_none()
    }

    /// Returns the node of the graph that stands for a node of the world.
    #[inline]
    pub(super) fn project(&self, node: Cell) -> Cell {
        self.plane.map_or(node, |plane| Cell { y: plane.y, ..node })
    }

    /// Returns the nodes of the world that a box of the graph stands for.
    pub(super) fn unproject(&self, mut area: CellBox) -> CellBox {
        if self.plane.is_some() {
            area.min.y = i32::MIN;
            area.max.y = i32::MAX;
        }
        area
    }

    /// Cuts a box down to the heights at which the graph has nodes.
    pub(super) fn cut_to_heights(&self, mut area: CellBox, terrain: &Terrain) -> CellBox {
        let (lowest, highest) = self.plane.map_or(terrain.heights(), |plane| (plane.y, plane.y));
        area.min.y = area.min.y.clamp(lowest, highest);
        area.max.y = area.max.y.clamp(lowest, highest);
        area
    }

    /// Returns the terrain that a solve within `bounds` waits for.
    pub(super) fn terrain_for(&self, bounds: CellBox) -> CellBox {
        bounds.grown(0, self.plane.map_or(0, |plane| plane.tolerance + 2))
    }

    /// Returns the changes of height that one move of the graph can make.
    #[inline]
    pub(super) fn height_changes(&self) -> RangeInclusive<i32> {
        if self.plane.is_some() { 0..=0 } else { -self.profile.strides.max_drop..=1 }
    }

    pub(super) fn strides(&self) -> Strides {
        Strides { max_drop: -self.height_changes().start(), ..self.profile.strides }
    }

    /// Lists the nodes at which paths end, each with its starting cost. `spot` is the goal if there is no prey.
    pub(super) fn goals(&self, terrain: &Terrain, prey: &[Prey], spot: Vec3) -> Vec<(Cell, SlabCost)> {
        if self.plane.is_some() {
            return prey.iter().map(|prey| (self.project(prey.at.cell()), 0)).collect();
        }
        let pricer = Pricer { terrain, profile: &self.profile };
        match prey {
            [prey] => goal::around_prey(pricer, prey),
            _ => goal::around_spot(pricer, spot),
        }
    }

    /// Returns the slabs of a section, or `None` if it has no node.
    pub(super) fn classify<'a>(
        &self,
        terrain: &Terrain,
        section: SectionPos,
        legend: impl FnOnce() -> &'a Legend,
        node_cache: &NodeCache,
    ) -> Option<Stack> {
        let pricer = Pricer { terrain, profile: &self.profile };
        match self.plane {
            Some(plane) => plane.classify(pricer, section),
            None => volume::classify(pricer, section, legend(), node_cache),
        }
    }

    /// Returns the cells whose change can alter a price inside `area`.
    pub fn sources(&self, area: CellBox, spread: Spread) -> CellBox {
        match self.plane {
            Some(plane) => area.grown(1, plane.tolerance.max(self.profile.deep_water) + 1),
            None => volume::sources(area, &self.profile, spread),
        }
    }

    /// Returns the nodes whose prices a change can alter, or `None` if it can alter all of them.
    pub fn reach(&self, change: Change) -> Option<CellBox> {
        let (area, spread) = match change {
            Change::Cell { at, spread } => (CellBox::around(at, 0, 0), spread),
            Change::Section(section) | Change::Dropped(section) => (section.cells(), Spread::WIDEST),
            Change::Everything => return None,
        };
        // A node that reads a cell far above it is far below that cell, so the vertical extents swap.
        let sources = self.sources(area, spread);
        let mut reach = sources;
        reach.min.y = area.min.y - (sources.max.y - area.max.y);
        reach.max.y = area.max.y + (area.min.y - sources.min.y);
        Some(reach)
    }
}
