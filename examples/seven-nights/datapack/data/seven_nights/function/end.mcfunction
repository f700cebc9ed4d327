execute as @a[distance=0..,scores={seven_nights.deaths=0}] run function seven_nights:reward
scoreboard players reset @a[distance=0..] seven_nights.deaths
