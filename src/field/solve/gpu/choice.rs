//! Which OpenCL device to use.

use ocl::core::{self, DeviceId, DeviceInfo, DeviceInfoResult, DeviceType, PlatformId, PlatformInfo};

use super::driver;
use super::failure::Failure;

/// Listing this platform's devices is enough to replace the JVM's signal handlers.
const POCL: &str = "Portable Computing Language";

pub struct DeviceListing {
    pub platform: PlatformId,
    pub id: DeviceId,
    pub name: String,
    pub units: u32,
    /// The rank is `None` for a CPU. A GPU ranks first by whether it has memory of its own, and then by its compute
    /// units times its clock.
    rank: Option<(bool, u64)>,
}

/// Returns the device that `gpuDeviceIndex` names, or the best GPU if that is negative, together with its index.
pub fn choose(index: i32) -> Result<(usize, DeviceListing), Failure> {
    driver::check()?;
    let is_pocl = |platform: &PlatformId| {
        core::get_platform_info(platform, PlatformInfo::Name).is_ok_and(|name| name.to_string() == POCL)
    };
    let (pocl, others): (Vec<_>, Vec<_>) = core::get_platform_ids()?.into_iter().partition(is_pocl);
    let mut devices: Vec<_> = others.into_iter().flat_map(devices_of).collect();
    let Ok(index) = usize::try_from(index) else {
        return best(devices, |device| device.rank).ok_or_else(|| "OpenCL has no GPU".into());
    };
    if index >= devices.len() {
        devices.extend(pocl.into_iter().flat_map(devices_of));
    }
    if index < devices.len() {
        return Ok((index, devices.swap_remove(index)));
    }
    let names: Vec<_> =
        devices.iter().enumerate().map(|(at, device)| format!("{at} = {}", device.name)).collect();
    Err(format!("gpuDeviceIndex is {index}, but OpenCL's devices are [{}]", names.join(", ")).into())
}

/// Returns the device with the highest rank, and its index. Of equal devices the first wins.
fn best<T, R: Ord>(devices: Vec<T>, rank: impl Fn(&T) -> Option<R>) -> Option<(usize, T)> {
    let gpus = devices.into_iter().enumerate().filter(|(_, device)| rank(device).is_some());
    gpus.rev().max_by_key(|(_, device)| rank(device))
}

/// Lists a platform's devices. An error counts as no devices, so that a broken platform does not hide the others.
fn devices_of(platform: PlatformId) -> Vec<DeviceListing> {
    let ids = core::get_device_ids(platform, Some(DeviceType::ALL), None).unwrap_or_default();
    ids.into_iter().filter_map(|id| describe(platform, id)).collect()
}

fn describe(platform: PlatformId, id: DeviceId) -> Option<DeviceListing> {
    use DeviceInfoResult::{HostUnifiedMemory, MaxClockFrequency, MaxComputeUnits, Name, Type};
    let ask = |key| core::get_device_info(id, key).ok();
    let (Name(name), Type(kind), MaxComputeUnits(units)) =
        (ask(DeviceInfo::Name)?, ask(DeviceInfo::Type)?, ask(DeviceInfo::MaxComputeUnits)?)
    else {
        return None;
    };
    let discrete = matches!(ask(DeviceInfo::HostUnifiedMemory), Some(HostUnifiedMemory(false)));
    let clock =
        if let Some(MaxClockFrequency(clock)) = ask(DeviceInfo::MaxClockFrequency) { clock } else { 1 };
    // An emulator claims to be every kind at once.
    let is_gpu = kind.contains(DeviceType::GPU) && !kind.contains(DeviceType::CPU);
    let rank = is_gpu.then_some((discrete, u64::from(units) * u64::from(clock)));
    Some(DeviceListing { platform, id, name: name.trim().to_owned(), units, rank })
}

#[test]
fn the_best_device_is_the_fastest_gpu_with_memory_of_its_own() {
    let ranks = vec![None, Some((false, 900)), Some((true, 40)), Some((true, 70)), Some((true, 70))];
    assert_eq!(best(ranks, |&rank| rank).map(|(index, _)| index), Some(3));
    assert_eq!(best(vec![None::<u64>], |&rank| rank), None);
}
