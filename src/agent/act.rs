//! Carries out a hunter's command: runs its task on every tick, and gives the host a drive.

use super::hunter::Hunter;
use super::replan::DRIVE_RENEWAL_TICKS;
use super::rest;
use super::world::World;
use crate::action::wade;
use crate::body::command::Task;
use crate::contract::{Drive, Orders};
use crate::space::Cell;

/// Turns the hunter's command into this tick's orders.
pub fn act(hunter: &mut Hunter, world: &mut World, orders: &mut Orders) {
    if let Some(drowning) = hunter.moves.breath.pass(&hunter.body, hunter.lived, &world.options) {
        orders.acts.push((hunter.body.id, drowning));
    }
    if hunter.lived > 0 {
        if world.options.cannot_swim
            && let Some(stroke) = wade::brace(&hunter.body, &hunter.command)
        {
            orders.acts.push((hunter.body.id, stroke));
        }
        if let Some(task) = hunter.command.task {
            run_task(task, hunter, world, orders);
        }
    }
    send_drive(hunter, world, orders);
}

fn run_task(task: Task, hunter: &Hunter, world: &mut World, orders: &mut Orders) {
    let now = world.now;
    let dig_speed = hunter.role.abilities.dig_speed;
    if let Some(act) =
        world.construction.run_task(task, &hunter.body, dig_speed, hunter.prey(), &world.options, now)
    {
        orders.acts.push((hunter.body.id, act));
    }
    if let Some(cell) = task.cell()
        && let Some(node) = hunter.node()
    {
        world.construction.breaches.note_work(cell, node, now);
        if let Some(field) = hunter.field.and_then(|id| world.pathfinding.fields.get_mut(id)) {
            field.worked = now;
        }
    }
}

/// Sends the drive if it has changed, or if the host's copy is due for renewal.
fn send_drive(hunter: &mut Hunter, world: &World, orders: &mut Orders) {
    let command = &hunter.command;
    let target = hunter.prey();
    let hunts_player = target.and_then(|id| world.prey_list.find(id)).is_some_and(|prey| prey.is_player());
    let drive = Drive {
        body: hunter.body.id,
        target,
        steer: command.steer,
        jump_below: command.jump_below,
        look: command.work().map(Cell::middle),
        perch: command.perch,
        leaves_vehicles: world.options.refuse_boats && hunts_player,
        rests: rest::rests(hunter, world),
    };
    // The hunter is awake on an activation anyway, so a drive that is half spent is renewed then.
    let early = if hunter.schedule.active { DRIVE_RENEWAL_TICKS / 2 } else { 0 };
    let is_due = hunter
        .sent
        .is_none_or(|(sent, sent_at)| sent != drive || world.now + early >= sent_at + DRIVE_RENEWAL_TICKS);
    if is_due {
        hunter.sent = Some((drive, world.now));
        orders.drives.push(drive);
    }
}
