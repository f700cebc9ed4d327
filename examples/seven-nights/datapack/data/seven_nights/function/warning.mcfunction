# "distance=0.." selects the players of the dimension in which the night takes place.
scoreboard players set @a[distance=0..] seven_nights.deaths 0
scoreboard players set #brute_is_due seven_nights.state 1
