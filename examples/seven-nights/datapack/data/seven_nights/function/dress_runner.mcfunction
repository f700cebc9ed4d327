item replace entity @s armor.head with minecraft:leather_helmet
item replace entity @s armor.feet with minecraft:leather_boots
item replace entity @s weapon.mainhand with minecraft:wooden_sword
