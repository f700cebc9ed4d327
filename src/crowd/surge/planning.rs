//! The making of one surge plan. A large horde's plan is spread over several jobs, so that no field has to wait long for
//! a solver's thread.

use std::sync::Arc;

use super::assault::{self, AssaultPlan, AssaultRequest, MIN_ATTACKERS};
use super::biting_spots;
use super::diversions::DiversionPlanning;
use super::jam::{Diversion, Jam, Member, PARTY_SIZE};
use crate::contract::PreyId;
use crate::field::solve::Solvers;

/// An assault is made by at most this many hunters, from at most this far away. The others surge as usual.
const MAX_ATTACKERS: usize = 120;
const ASSAULT_RANGE_BLOCKS: f64 = 40.0;
/// A job goes on to the next stage until it has done this much work. A stage counts one for each hunter.
const WORK_PER_JOB: usize = 600;

pub struct SurgePlan {
    pub diversions: Vec<Diversion>,
    pub assault: Option<(PreyId, AssaultPlan)>,
}

pub enum Progress {
    Unfinished(Planning),
    Finished(SurgePlan),
}

enum Stage {
    CountQueues { paths_begun: usize },
    Divert(Box<DiversionPlanning>),
    FindBitingSpot,
    Finished,
}

pub struct Planning {
    /// The hunters that have no part in an assault.
    jam: Arc<Jam>,
    stage: Stage,
    plan: SurgePlan,
}

impl Planning {
    /// Plans the assault, if there is one, and prepares the planning of diversions for the other hunters.
    pub fn new(mut jam: Jam, request: Option<AssaultRequest>, paths_begun: usize, solvers: &Solvers) -> Self {
        let mut assault = None;
        if let Some(request) = request {
            let is_near =
                |member: &&Member| (member.node.foot() - jam.prey.at).length() <= ASSAULT_RANGE_BLOCKS;
            let attackers = jam.members.iter().take(MAX_ATTACKERS).take_while(is_near).count();
            let others = jam.members.split_off(attackers);
            if attackers >= MIN_ATTACKERS {
                assault = Some((jam.prey.id, assault::plan(&jam, &request, solvers)));
            }
            jam.members = others;
        }
        let stage =
            if jam.members.len() > PARTY_SIZE { Stage::CountQueues { paths_begun } } else { Stage::Finished };
        Self { jam: Arc::new(jam), stage, plan: SurgePlan { diversions: Vec::new(), assault } }
    }

    /// Does one job's share of the work.
    pub fn work(mut self, solvers: &Solvers) -> Progress {
        let stages = WORK_PER_JOB.div_ceil(self.jam.members.len().max(1));
        for _ in 0..stages {
            self = self.advance(solvers);
            if let Stage::Finished = self.stage {
                return Progress::Finished(self.plan);
            }
        }
        Progress::Unfinished(self)
    }

    fn advance(mut self, solvers: &Solvers) -> Self {
        self.stage = match self.stage {
            Stage::CountQueues { paths_begun } => match DiversionPlanning::begin(&self.jam, paths_begun) {
                Some(planning) => Stage::Divert(Box::new(planning)),
                None => Stage::FindBitingSpot,
            },
            Stage::Divert(mut planning) => {
                let is_finished = planning.advance(solvers);
                if is_finished {
                    self.plan.diversions = planning.diversions;
                    Stage::FindBitingSpot
                } else {
                    Stage::Divert(planning)
                }
            }
            Stage::FindBitingSpot => {
                let diversion = biting_spots::plan(&self.jam, &self.plan.diversions, solvers);
                self.plan.diversions.extend(diversion);
                Stage::Finished
            }
            Stage::Finished => Stage::Finished,
        };
        self
    }
}
