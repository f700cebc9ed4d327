scoreboard objectives add seven_nights.deaths deathCount
scoreboard objectives add seven_nights.state dummy
