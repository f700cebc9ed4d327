# This runs as each zombie that the night spawns.
execute if entity @s[tag=hordeflow.role.runner] run function seven_nights:dress_runner
execute if entity @s[tag=hordeflow.wave.last,tag=!hordeflow.role.runner] if score #brute_is_due seven_nights.state matches 1 run function seven_nights:make_brute
