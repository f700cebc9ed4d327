loot give @s loot seven_nights:survivor
experience add @s 5 levels
