# The brute has no name, because the horde leaves named zombies to the game.
scoreboard players set #brute_is_due seven_nights.state 0
attribute @s minecraft:max_health base set 80
attribute @s minecraft:knockback_resistance base set 0.8
item replace entity @s armor.head with minecraft:iron_helmet
item replace entity @s armor.chest with minecraft:iron_chestplate
item replace entity @s weapon.mainhand with minecraft:iron_axe
data merge entity @s {Health: 80f, IsBaby: 0b, Glowing: 1b, DeathLootTable: "seven_nights:brute"}
