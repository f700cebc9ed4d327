//! Carrying out a hunter's command: its task on every tick, and the drive that the host is given.

use super::hunter::Hunter;
use super::replan::RENEWAL;
use super::world::World;
use crate::action::wade;
use crate::body::command::Command;
use crate::contract::{Drive, Orders};
use crate::space::Cell;

pub fn act(hunter: &mut Hunter, world: &mut World, orders: &mut Orders) {
    let (body, target, now) = (&hunter.body, hunter.intent.and_then(|intent| intent.prey), world.now);
    let Command { steer, jump_below, perch, task, .. } = hunter.command;
    let drowning = hunter.moves.breath.pass(body, hunter.lived, &world.options);
    orders.acts.extend(drowning.map(|act| (body.id, act)));
    let bracing = (world.options.cannot_swim && hunter.lived > 0).then(|| wade::brace(body, &hunter.command));
    orders.acts.extend(bracing.flatten().map(|act| (body.id, act)));
    if let Some(task) = task.filter(|_| hunter.lived > 0) {
        orders.acts.extend(
            world.construction.run_task(task, body, target, &world.options, now).map(|act| (body.id, act)),
        );
        if let Some((cell, node)) = task.cell().zip(hunter.node()) {
            world.construction.breaches.note_work(cell, node, now);
            if let Some(field) = hunter.field.and_then(|id| world.pathfinding.fields.get_mut(id)) {
                field.worked = now;
            }
        }
    }
    let hunts_player = target.and_then(|id| world.prey_list.find(id)).is_some_and(|prey| prey.is_player());
    let (look, afoot) = (hunter.command.work().map(Cell::middle), world.options.refuse_boats && hunts_player);
    let drive = Drive { body: body.id, target, steer, jump_below, look, perch, afoot };
    // It is awake on an activation anyway, so a drive that is half spent is renewed then.
    let early = if hunter.schedule.active { RENEWAL / 2 } else { 0 };
    if hunter.sent.is_none_or(|(sent, when)| sent != drive || now + early >= when + RENEWAL) {
        hunter.sent = Some((drive, now));
        orders.drives.push(drive);
    }
}
