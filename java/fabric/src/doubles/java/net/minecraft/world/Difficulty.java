package net.minecraft.world;

import net.minecraft.util.StringRepresentable;

public enum Difficulty implements StringRepresentable {
    PEACEFUL,
    NORMAL,
    HARD
}
