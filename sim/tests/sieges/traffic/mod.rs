//! Places at which zombies could block each other, or stand for ever before a path that they can take.

mod entrances;
mod head_on;
