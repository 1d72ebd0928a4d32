-- `make bench`: the delay from a steering key to the picture.

print(("steering_delay_ms %.1f"):format(require("steering_delay")()))
