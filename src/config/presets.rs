//! A preset gives some options other defaults.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Harmless,
    Default,
    Brutal,
    Potato,
}

impl Preset {
    pub const NAMES: &[&str] = &["harmless", "default", "brutal", "potato"];
    pub const ALL: [Self; 4] = [Self::Harmless, Self::Default, Self::Brutal, Self::Potato];
    /// This is the name of the option that chooses a preset.
    pub(super) const OPTION: &str = "preset";

    /// Lists the options that this preset changes, with their values as a person would type them.
    pub fn changes(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Harmless => &[("blockOpsEnabled", "false")],
            Self::Default => &[],
            Self::Brutal => &[
                ("blockOpsForVillagers", "true"),
                ("breakProgressPerTick", "0.08"),
                ("breakMaxHardness", "50"),
                ("breakEmptyContainers", "true"),
                ("maxConcurrentBreaches", "3"),
                ("pillarMaxHeight", "48"),
                ("navSpeed", "1.15"),
                ("leapChance", "0.7"),
                ("cannotSwim", "false"),
                ("targetMemoryTicks", "1200"),
            ],
            Self::Potato => &[
                ("flowCpuThreads", "1"),
                ("flowRecomputeInterval", "30"),
                ("flowMaxGrid", "96"),
                ("flowMargin", "12"),
                ("tickBuckets", "10"),
                ("blockOpsPerTick", "4"),
                ("maxConcurrentBreaks", "16"),
                ("presentRange", "24"),
                ("offscreenMaxRecords", "64"),
            ],
        }
    }

    /// Returns whether any preset changes this option.
    pub(super) fn governs(option: &str) -> bool {
        Self::ALL.iter().flat_map(|preset| preset.changes()).any(|(name, _)| *name == option)
    }
}
